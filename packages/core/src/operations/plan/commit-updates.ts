import { CcError } from "@cc/base";
import type { Op } from "@cc/project-context";
import { z } from "zod";
import { defineOperation, writes } from "../operation.js";
import { overview, overviewOf } from "./overview.js";
import { guarded, optionalText, statuses, succeeded, text } from "./schemas.js";

const fields = [
  "vision",
  "sketch",
  "agent_id",
  "name",
  "description",
  "outcomes",
  "goal",
  "assignee",
  "content",
  "url",
  "note",
];
const ids = ["milestone_id", "task_id", "step_id", "note_id", "reference_id"];

/** One flat object for all ops, since some hosts refuse a union and each branch would cost tokens. */
const listedOp = z.object({
  op: text,
  ...Object.fromEntries([...ids, ...fields, "status"].map((name) => [name, optionalText])),
  step_status: statuses.step.optional(),
  steps: z.array(z.object({ id: optionalText, name: text, acceptance: optionalText, status: optionalText })).optional(),
  depends_on: z.array(text).optional(),
  clear: z.array(z.enum(["steps", "depends_on"])).optional(),
  ttl: z.int().optional(),
});

const options = { dry_run: z.boolean().optional(), ...guarded };

export const commitUpdates = defineOperation({
  name: "commit_updates",
  description: [
    "Edit the project's plan. Ops run in order, all or nothing. Each is {op, ...fields}:",
    "context.set vision?,sketch?",
    "milestone.add name,description?,status?(pending|active|done); milestone.update milestone_id,+same; milestone.complete milestone_id,outcomes; milestone.remove",
    "task.add name,goal?,steps?,milestone_id?,assignee?,depends_on?,status?(planned|active|done); task.update task_id,+same,clear?; task.step task_id,step_id,step_status; task.remove",
    "note.add content,ttl?(10-100); note.update note_id,+same; note.remove",
    "reference.add url,note,ttl?; reference.update reference_id,+same; reference.remove",
    "presence.set agent_id,status; presence.remove",
  ].join("\n"),
  input: z.object({ ops: z.array(z.looseObject({ op: text })), ...options }),
  listedInput: z.object({ ops: z.array(listedOp), ...options }),
  output: z.object({
    ...succeeded,
    dry_run: z.boolean(),
    changes: z.array(
      z.object({ op_index: z.int(), op: text, changed: z.boolean(), summary: text, id: text.nullable() }),
    ),
    version: text,
    ...overview,
  }),
  annotations: writes,
  async handler({ ops, dry_run = false, expected_version }, { runtime }) {
    const reserved = ops.find(({ op }) => /^(?:rule|settings)\./.test(op));
    if (reserved) {
      const message = `Unsupported op: ${reserved.op.slice(0, 40)}. Only people change project rules and settings.`;
      throw new CcError("INVALID_INPUT", message);
    }
    const options = { dryRun: dry_run, expectedVersion: expected_version };
    const { changes, version, plan } = await runtime.project.commit(ops as Op[], options);
    return {
      success: true as const,
      dry_run,
      changes: changes.map(({ op, summary, id }, op_index) => ({ op_index, op, changed: true, summary, id })),
      version,
      ...overviewOf(plan),
    };
  },
});
