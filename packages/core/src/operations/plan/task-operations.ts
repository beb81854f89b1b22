import { z } from "zod";
import { claimTask } from "../../plan/claim-task.js";
import { defineOperation, destroys, writes } from "../operation.js";
import { editPlan } from "./edit-plan.js";
import { nudgeToNextTask } from "./next-step.js";
import { claimedTask, deleted, guarded, nudged, optionalText, statuses, task, text } from "./schemas.js";

const links = { milestone_id: optionalText, assignee: optionalText, depends_on: z.array(text).optional() };

const update = z.object({
  task_id: text,
  status: statuses.task.optional(),
  name: optionalText,
  goal: optionalText,
  ...links,
  step_id: optionalText,
  step_status: statuses.step.optional(),
  clear: z.array(z.enum(["steps", "depends_on"])).optional(),
  ...guarded,
});

const step = z.object({ id: text.nullish(), name: text, acceptance: text.nullish(), status: statuses.step.nullish() });

export const taskOperations = [
  defineOperation({
    name: "create_task",
    description: "Add a task with its steps. It starts as planned, and is ready once all in depends_on are done.",
    input: z.object({
      name: text,
      goal: text,
      steps: z.array(z.object({ name: text, acceptance: optionalText })),
      task_id: optionalText,
      ...links,
      ...guarded,
    }),
    output: task,
    annotations: writes,
    handler: (input, scope) => editPlan(scope, { op: "task.add", ...input }),
  }),
  defineOperation({
    name: "update_task",
    description:
      "Change a task, or one step with step_id and step_status. A blank milestone_id unlinks it. clear empties a list.",
    input: update.extend({ steps: z.array(step).optional() }),
    listedInput: update,
    output: task.extend(nudged),
    annotations: writes,
    async handler(input, scope) {
      const options = { expectedVersion: input.expected_version };
      const { record: updated, previous_status } = await scope.runtime.project.apply(
        { op: "task.update", ...input },
        options,
      );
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
    output: z.object({ ...deleted, task_id: text }),
    annotations: destroys,
    async handler(input, scope) {
      const { id } = await editPlan(scope, { op: "task.remove", ...input });
      return { deleted: true as const, task_id: id };
    },
  }),
  defineOperation({
    name: "claim_task",
    description:
      "Reserve a task so that no other agent takes it; no task_id takes the next ready one. The lease (default 900 s) lapses unless you claim the task again.",
    input: z.object({
      agent_id: text,
      task_id: optionalText,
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
    }),
    annotations: writes,
    handler: ({ lease_seconds = 900, ...input }, { runtime }) => claimTask(runtime, { ...input, lease_seconds }),
  }),
];
