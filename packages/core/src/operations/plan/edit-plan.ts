import type { Op, PlanChange, RecordOf } from "@cc/project-context";
import { fieldOf, isBlank, opShapes, stateOf } from "@cc/project-context/internal";
import { readClaimedPlan, readyTasks } from "../../plan/claimed-plan.js";
import type { OperationScope } from "../operation.js";

/**
 * An op less the blanks that stand for "no change". Models fill in every field, so over MCP that is each blank but
 * the three that have a meaning in ccontext-mcp. For any caller, only `clear` empties a goal, vision or sketch.
 */
export function withoutBlanks<O extends object>({ caller }: OperationScope, op: O): O {
  const isUnmeant = (key: string) =>
    caller.tools ? !/^(?:op|milestone_id|assignee)$/.test(key) : /^(?:goal|vision|sketch)$/.test(key);
  if (String((op as Op).op).startsWith("presence.")) return op;
  const meant = (fields: unknown): unknown => {
    if (Array.isArray(fields)) return fields.map(meant);
    if (typeof fields !== "object" || !fields) return fields;
    const entries = Object.entries(fields).filter(([key, value]) => !isBlank(value) || !isUnmeant(key));
    return Object.fromEntries(entries.map(([key, value]) => [key, key === "steps" ? meant(value) : value]));
  };
  return meant(op) as O;
}

/** Commits a tool's arguments as one op. As in ccontext-mcp, an argument that means nothing here is passed over. */
export function applyTool<O extends Op>(
  scope: OperationScope,
  { expected_version: expectedVersion, ...input }: O & { expected_version?: string },
): Promise<PlanChange<RecordOf<O>>> {
  const known = Object.entries(input).filter(([key]) => key === "op" || fieldOf(opShapes[input.op], key));
  return scope.runtime.project.apply(withoutBlanks(scope, Object.fromEntries(known) as O), { expectedVersion });
}

/** Gives the record that the tool worked on, with the op's warnings. */
export async function editPlan<O extends Op>(scope: OperationScope, op: O & { expected_version?: string }) {
  const { record, warnings } = await applyTool<O>(scope, op);
  return { ...record, ...(warnings && { warnings }) };
}

/** A nudge towards the next task, unless one is under way. */
export async function nudgeToNextTask({ runtime }: OperationScope): Promise<{ next_step?: string }> {
  const plan = await readClaimedPlan(runtime);
  if (plan.tasks.some(({ status }) => status === "active")) return {};
  const [next] = readyTasks(plan);
  if (next) return { next_step: `No task is active. ${next.id} is next: ${next.name}` };
  const waiting = plan.tasks.some((task) => stateOf(task) === "planned");
  return { next_step: waiting ? "No task is ready yet." : "No task is planned. Add one, or complete the milestone." };
}
