import type { Op, PlanChange, RecordOf } from "@cc/project-context";
import type { OperationScope } from "../operation.js";

/** Commits a tool's arguments as one op, and gives the record that it worked on. */
export async function editPlan<O extends Op>(
  { runtime }: OperationScope,
  op: O & { expected_version?: string },
): Promise<RecordOf<O>> {
  const change: PlanChange<RecordOf<O>> = await runtime.project.apply<O>(op, { expectedVersion: op.expected_version });
  return change.record;
}
