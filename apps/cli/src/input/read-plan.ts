import type { PlanReply } from "@cc/core/operations";
import type { Invocation } from "../frame/invocation.js";

export type PlanTask = PlanReply["tasks"][number];

/** The plan with its leases. A list would silently lack what a broken file holds, so each problem is pointed out. */
export async function readPlan(call: Invocation, { archived = false } = {}): Promise<PlanReply> {
  const plan = await call.operation<PlanReply>("get_plan", { include_archived: archived });
  for (const { file, line, message, fix } of plan.problems) call.say(`${file}:${line}: ${message} ${fix}`);
  return plan;
}
