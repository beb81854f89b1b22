import { z } from "zod";
import { defineOperation, destroys, writes } from "../operation.js";
import { editPlan, nudgeToNextTask } from "./edit-plan.js";
import { deleted, guarded, milestone, nudged, optionalText, statuses, text, warned } from "./schemas.js";

const status = statuses.milestone.optional();

export const milestoneOperations = [
  defineOperation({
    name: "create_milestone",
    description: "Add a milestone: a broad phase of the project. It starts as pending.",
    input: z.object({ name: text, description: text, status, ...guarded }),
    output: milestone.omit({ completed: true, outcomes: true }).extend(warned),
    annotations: writes,
    async handler(input, scope) {
      const { completed: _, outcomes: __, ...created } = await editPlan(scope, { op: "milestone.add", ...input });
      return created;
    },
  }),
  defineOperation({
    name: "update_milestone",
    description: "Change a milestone's name, description or status.",
    input: z.object({ milestone_id: text, name: optionalText, description: optionalText, status, ...guarded }),
    output: milestone.extend(nudged),
    annotations: writes,
    async handler(input, scope) {
      const updated = await editPlan(scope, { op: "milestone.update", ...input });
      return input.status && updated.status === "active" ? { ...updated, ...(await nudgeToNextTask(scope)) } : updated;
    },
  }),
  defineOperation({
    name: "complete_milestone",
    description: "Mark a milestone done, and record what came of it.",
    input: z.object({ milestone_id: text, outcomes: text, ...guarded }),
    output: milestone.extend({ next_step: text, ...warned }),
    annotations: writes,
    async handler(input, scope) {
      const completed = scope.runtime.now().toISOString().slice(0, 10);
      const done = await editPlan(scope, { op: "milestone.complete", ...input, completed });
      const next = (await scope.runtime.project.readOutline()).milestones.find((it) => it.status === "pending");
      const next_step = next ? `${next.id} is the next milestone: ${next.name}` : "No milestone is pending.";
      return { ...done, next_step };
    },
  }),
  defineOperation({
    name: "remove_milestone",
    description: "Delete a milestone. Its tasks stay, without a milestone.",
    input: z.object({ milestone_id: text, ...guarded }),
    output: z.object({ ...deleted, milestone_id: text }),
    annotations: destroys,
    async handler(input, scope) {
      const { id } = await editPlan(scope, { op: "milestone.remove", ...input });
      return { deleted: true as const, milestone_id: id };
    },
  }),
];
