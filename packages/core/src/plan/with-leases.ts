import type { Store } from "@cc/context-store";
import type { Op, PlanChange, Project, Task } from "@cc/project-context";
import { leaseName } from "./claimed-plan.js";

type Leases = Store["leases"];

/** The project, with leases that follow its tasks: one that is done stays taken, and one that is reopened is free. */
export function withLeases(project: Project, leases: Leases): Project {
  const follow = async (op: Op | undefined, { record }: PlanChange) => {
    if (op?.op !== "task.update" || !op.status) return;
    const task = record as Task;
    if (task.status === "done") await finish(leases, task);
    else await leases.change(leaseName(task), (lease) => (lease?.finished ? undefined : lease));
  };
  return {
    ...project,
    async commit(ops, options) {
      const result = await project.commit(ops, options);
      if (!options?.dryRun) for (const [index, change] of result.changes.entries()) await follow(ops[index], change);
      return result;
    },
    async apply(op, options) {
      const change = await project.apply(op, options);
      if (!options?.dryRun) await follow(op, change);
      return change;
    },
  };
}

/** Catches up with tasks that were finished by hand or by ccontext-mcp. */
export async function finishLeases(leases: Leases, tasks: Task[]): Promise<void> {
  const open = new Set((await leases.list()).flatMap(({ task, finished }) => (finished ? [] : [task])));
  for (const task of tasks) if (task.status === "done" && open.has(leaseName(task))) await finish(leases, task);
}

async function finish(leases: Leases, task: Task): Promise<void> {
  await leases.change(leaseName(task), (lease) => (lease && !lease.finished ? { ...lease, finished: true } : lease));
}
