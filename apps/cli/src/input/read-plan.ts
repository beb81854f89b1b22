import type { PlanReply } from "@cc/core/operations";
import { describeProblem } from "@cc/project-context";
import type { Invocation } from "../frame/invocation.js";

export type PlanTask = PlanReply["tasks"][number];

/** The plan with its leases. A list would silently lack what a broken file holds, so each problem is pointed out. */
export async function readPlan(call: Invocation, { archived = false } = {}): Promise<PlanReply> {
  const plan = await call.operation<PlanReply>("get_plan", { include_archived: archived });
  for (const problem of plan.problems) call.say(describeProblem(problem));
  return plan;
}
