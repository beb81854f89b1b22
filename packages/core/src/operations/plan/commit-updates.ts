import { CcError } from "@cc/base";
import { type CommitResult, describeProblem, type Op } from "@cc/project-context";
import { idKey } from "@cc/project-context/internal";
import { z } from "zod";
import { claimantOf, claimsOf } from "../../plan/claim-task.js";
import { withClaims } from "../../plan/claimed-plan.js";
import { taskIdOf } from "../../plan/leases.js";
import { defineOperation, type OperationScope, writes } from "../operation.js";
import { withoutBlanks } from "./edit-plan.js";
import { overview, overviewOf } from "./overview.js";
import { guarded, optionalText, succeeded, text } from "./schemas.js";
import { clipTokens, tokensOf, WRITE_TOKENS, wantsShort } from "./short-replies.js";

const ids = "ref milestone_id task_id step_id note_id reference_id agent_id";
const fields = "name goal status step_status priority assignee outcome text reason description outcomes";
const texts = `${ids} ${fields} content url note vision sketch`.split(" ");

/** One flat object for all ops, since some hosts refuse a union and each branch would cost tokens. */
const listedOp = z.object({
  op: text,
  ...Object.fromEntries(texts.map((name) => [name, optionalText])),
  steps: z.array(z.object({ name: text, acceptance: optionalText })).optional(),
  ...Object.fromEntries(["depends_on", "labels", "clear"].map((name) => [name, z.array(text).optional()])),
  ttl: z.int().optional(),
  keep: z.boolean().optional(),
});

const options = { dry_run: z.boolean().optional(), ...guarded };
const change = z.object({ op_index: z.int(), op: text, changed: z.boolean(), summary: text, id: text.nullable() });

export const commitUpdates = defineOperation({
  name: "commit_updates",
  description: [
    "Edit the plan: ops run in order, all or nothing. After an add with ref:a, $a is its id.",
    "task.add name,goal,steps,milestone_id,depends_on,priority(high|normal|low),labels; .update +status(planned|active|done),outcome,clear; .step step_id,step_status(in_progress|done); .log text (hand-over: tried, decided, left); .park, .cancel reason",
    "milestone.add, .update name,description,status; .complete outcomes",
    "note.add, .update content,ttl,keep; reference.add, .update url,note; each has .remove",
    "context.set vision,sketch; presence.set agent_id,status",
  ].join("\n"),
  input: z.object({ ops: z.array(z.looseObject({ op: text })), ...options }),
  listedInput: z.object({ ops: z.array(listedOp), ...options }),
  output: z.object({
    ...succeeded,
    dry_run: z.boolean(),
    changes: z.array(change.extend({ ref: optionalText })),
    version: text,
    ...overview,
  }),
  annotations: writes,
  async handler({ ops, dry_run = false, expected_version }, scope) {
    const reserved = ops.findIndex(({ op }) => /^(?:rule|settings)\./.test(op));
    if (reserved >= 0) {
      const message = `Unsupported op: ${ops[reserved]?.op.slice(0, 40)}. Only people change project rules and settings.`;
      throw new CcError("INVALID_INPUT", `${message} This is op ${reserved + 1} of ${ops.length} (ops[${reserved}]).`);
    }
    const meant = await signLogs(scope, ops.map((op) => withoutBlanks(scope, op)) as Op[]);
    const result = await scope.runtime.project.commit(meant, { dryRun: dry_run, expectedVersion: expected_version });
    if (wantsShort(scope.caller)) return shortReply(result, dry_run) as never;
    const { warnings = [], ...standing } = overviewOf(await withClaims(scope.runtime, result.plan));
    warnings.unshift(...new Set(result.changes.flatMap((it) => it.warnings ?? [])));
    return {
      success: true as const,
      dry_run,
      changes: result.changes.map(({ op, summary, id, ref }, op_index) => ({
        op_index,
        op,
        changed: true,
        summary,
        id,
        ref,
      })),
      version: result.version,
      ...standing,
      ...(warnings.length > 0 && { warnings }),
    };
  },
});

/** A log entry that names no agent is by the one under whose name the caller holds the task. */
async function signLogs({ runtime, caller }: OperationScope, ops: Op[]): Promise<Op[]> {
  if (!ops.some(({ op }) => op === "task.log")) return ops;
  const claims = await claimsOf(runtime, claimantOf(runtime, caller));
  const holders = new Map(claims.map((lease) => [idKey(taskIdOf(lease)), lease.holder]));
  return ops.map((op) =>
    op.op === "task.log" && !("by" in op) ? { agent_id: holders.get(idKey(String(op.task_id))), ...op } : op,
  );
}

/** The warnings, and then as many ids as there is room for. */
function shortReply({ changes, version, plan }: CommitResult, dryRun: boolean) {
  const [problem] = plan.problems;
  const all = new Set([...changes.flatMap((it) => it.warnings ?? []), ...(problem ? [describeProblem(problem)] : [])]);
  const warnings = [...all].slice(0, 2).map((warning) => clipTokens(warning, 40));
  const reply = (count: number) => ({
    success: true,
    ...(dryRun && { dry_run: true }),
    changes: changes.slice(0, count).map(({ id, ref }) => ({ id, ref })),
    ...(count < changes.length && { more: `${changes.length - count} more were applied; list_tasks gives their ids.` }),
    version,
    ...(warnings.length > 0 && { warnings }),
  });
  let count = Math.min(changes.length, 50);
  while (count > 0 && tokensOf(reply(count)) > WRITE_TOKENS) count--;
  return reply(count);
}
