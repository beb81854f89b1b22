import type { Project } from "@cc/project-context";
import type { PlanRuntime } from "./leases.js";

/** The project as all of CC writes to it: with no secrets, and in step with the other checkouts. */
export function sharedProject(project: Project, runtime: PlanRuntime): Project {
  // Most hooks only read.
  const load = () => import("./write-plan.js");
  return {
    ...project,
    commit: async (ops, options) =>
      (await load()).writePlan(runtime, ops, options, (clean, shared) => project.commit(clean, shared)),
    async apply(op, options) {
      const { writePlan } = await load();
      const { changes } = await writePlan(runtime, [op], options, async ([clean], shared) => ({
        changes: [await project.apply(clean as typeof op, shared)] as const,
      }));
      return changes[0];
    },
  };
}
