import type { Op } from "@cc/project-context";
import { z } from "zod";
import { type ClaimReply, claimantOf, claimTask } from "../../plan/claim-task.js";
import { withClaim } from "../../plan/claimed-plan.js";
import { defineOperation, destroys, writes } from "../operation.js";
import { applyTool, editPlan, nudgeToNextTask } from "./edit-plan.js";
import {
  claimedTask,
  deleted,
  guarded,
  nudged,
  optionalText,
  priorities,
  statuses,
  task,
  text,
  warned,
} from "./schemas.js";
import { handOver, taskRow, wantsShort, withoutEmpty } from "./short-replies.js";

const texts = z.array(text).optional();
const links = { milestone_id: optionalText, assignee: optionalText, depends_on: texts };
const ranking = { priority: priorities.optional(), labels: texts };

const create = z.object({
  name: text,
  goal: text,
  steps: z.array(z.object({ name: text, acceptance: optionalText })),
  task_id: optionalText,
  ...links,
  ...ranking,
  ...guarded,
});

const update = z.object({
  task_id: text,
  status: statuses.task.optional(),
  name: optionalText,
  goal: optionalText,
  outcome: optionalText,
  ...links,
  ...ranking,
  step_id: optionalText,
  step_status: statuses.step.optional(),
  clear: texts,
  ...guarded,
});

/** What the tools accept is checked as an op, which also knows the other names that models give these fields. */
const unlisted = { name: optionalText, goal: optionalText, steps: z.array(z.unknown()).optional() };
type TaskOp<Name> = Extract<Op, { op: Name }>;

export const taskOperations = [
  defineOperation({
    name: "create_task",
    description: "Add a task with its steps. It starts as planned, and is ready once all in depends_on are done.",
    input: create.extend(unlisted),
    listedInput: create,
    output: task.extend(warned),
    annotations: writes,
    handler: (input, scope) => editPlan(scope, { ...input, op: "task.add" } as TaskOp<"task.add">),
  }),
  defineOperation({
    name: "update_task",
    description:
      "Change a task, or one step with step_id and step_status. A blank milestone_id unlinks it. clear names fields to empty.",
    input: update.extend(unlisted),
    listedInput: update,
    output: claimedTask.extend(nudged),
    annotations: writes,
    async handler(input, scope) {
      const op = { ...input, op: "task.update" } as TaskOp<"task.update">;
      const { record, previous_status, warnings } = await applyTool(scope, op);
      const updated = { ...(await withClaim(scope.runtime, record)), ...(warnings && { warnings }) };
      if (updated.status === "done" && previous_status !== "done")
        return { ...updated, ...(await nudgeToNextTask(scope)) };
      const isOver = input.step_id && input.step_status && updated.status === "active" && updated.progress === 1;
      return isOver ? { ...updated, next_step: `All steps are done. Set ${updated.id} to done.` } : updated;
    },
  }),
  defineOperation({
    name: "delete_task",
    description: "Delete a task for good.",
    input: z.object({ task_id: text, ...guarded }),
    output: z.object({ ...deleted, task_id: text, ...warned }),
    annotations: destroys,
    async handler(input, scope) {
      const { id, warnings } = await editPlan(scope, { op: "task.remove", ...input });
      return { deleted: true as const, task_id: id, ...(warnings && { warnings }) };
    },
  }),
  defineOperation({
    name: "claim_task",
    description: "Reserve a task, by default the most urgent ready one, and get its log. Your work renews the lease.",
    input: z.object({
      agent_id: text,
      task_id: optionalText,
      milestone_id: optionalText,
      label: optionalText,
      session_id: optionalText,
      lease_seconds: z.number().positive().max(604_800).optional(),
      release: z.boolean().optional(),
    }),
    output: z.object({
      claimed: z.boolean(),
      task: claimedTask.nullable(),
      holder: text.nullable(),
      expires_at: text.nullable(),
      released: z.boolean().optional(),
      reason: optionalText,
      next_step: optionalText,
    }),
    annotations: writes,
    async handler({ session_id, ...request }, { runtime, caller }) {
      const claimant = claimantOf(runtime, { ...caller, session: session_id || caller.session });
      const reply = await claimTask(runtime, request, claimant);
      return wantsShort(caller) ? (shortClaim(reply) as never) : reply;
    },
  }),
];

function shortClaim({ claimed, released, task, ...rest }: ClaimReply) {
  return { claimed, released, task: task && (claimed ? handOver(task) : taskRow(task)), ...withoutEmpty(rest) };
}
