import { readClaimedPlan, readyTasks } from "../../plan/claimed-plan.js";
import type { OperationScope } from "../operation.js";

/** A nudge towards the next task, unless one is under way. */
export async function nudgeToNextTask({ runtime }: OperationScope): Promise<{ next_step?: string }> {
  const plan = await readClaimedPlan(runtime);
  if (plan.tasks.some(({ status }) => status === "active")) return {};
  const [next] = readyTasks(plan);
  if (next) return { next_step: `No task is active. ${next.id} is next: ${next.name}` };
  const waiting = plan.tasks.some(({ status }) => status === "planned");
  return { next_step: waiting ? "No task is ready yet." : "No task is planned. Add one, or complete the milestone." };
}
