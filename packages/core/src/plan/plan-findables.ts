import type { Task } from "@cc/project-context";
import { stateOf } from "@cc/project-context/internal";
import type { Runtime } from "../runtime.js";
import type { RecallHit } from "../types.js";
import { readClaimedPlan } from "./claimed-plan.js";
import { describeNotes } from "./describe-plan.js";

type PlanText = Pick<RecallHit, "kind" | "id" | "text">;

/** All that recall searches in the plan, also what has moved to the archive. */
export async function readPlanTexts(runtime: Runtime): Promise<PlanText[]> {
  const { project } = runtime;
  const plan = await readClaimedPlan(runtime);
  const notes = [plan, await project.archivedNotes()].flatMap(describeNotes);
  return [
    ...notes.map((note): PlanText => ({ kind: "note", ...note })),
    ...[...plan.tasks, ...(await project.archivedTasks())].flatMap(describeTask),
    ...(plan.sketch ? [{ kind: "sketch" as const, id: "sketch", text: `Sketch: ${plan.sketch}` }] : []),
  ];
}

/** Each entry of the log stands alone, so that a long log neither hides its task nor comes back whole. */
function describeTask(task: Task): PlanText[] {
  const { id, name, goal, outcome, parked, cancelled, labels, steps, log } = task;
  const facts = {
    Goal: goal,
    Reason: parked ?? cancelled,
    Outcome: outcome,
    Labels: labels.join(", "),
    Steps: steps.map((step) => step.name).join("; "),
  };
  const lines = Object.entries(facts).flatMap(([label, text]) => (text ? `${label}: ${text}` : []));
  const texts = [[`${id} ${name} (${stateOf(task)})`, ...lines].join("\n"), ...log.map(({ text }) => `Log: ${text}`)];
  return texts.map((text) => ({ kind: "task", id, text }));
}
