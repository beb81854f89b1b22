import { z } from "zod";
import { defineOperation, destroys, writes } from "../operation.js";
import { editPlan } from "./edit-plan.js";
import { deleted, guarded, note, optionalText, reference, text, ttlFrom, warned } from "./schemas.js";

const lifetime = "ttl is how many get_context calls it lasts (default 30); with keep it never ages.";
const keep = z.boolean().optional();
const withoutFlag = <T extends { expiring: boolean }>({ expiring: _, ...record }: T) => record;

export const noteOperations = [
  defineOperation({
    name: "add_note",
    description: `Keep a lesson, decision or warning for later sessions and other agents. ${lifetime}`,
    input: z.object({ content: text, ttl: ttlFrom(10), keep, ...guarded }),
    output: note.omit({ expiring: true }).extend(warned),
    annotations: writes,
    handler: async (input, scope) => withoutFlag(await editPlan(scope, { op: "note.add", ...input })),
  }),
  defineOperation({
    name: "update_note",
    description: "Change a note, or raise its ttl to keep it longer.",
    input: z.object({ note_id: text, content: optionalText, ttl: ttlFrom(0), keep, ...guarded }),
    output: note.omit({ expiring: true }).extend(warned),
    annotations: writes,
    handler: async (input, scope) => withoutFlag(await editPlan(scope, { op: "note.update", ...input })),
  }),
  defineOperation({
    name: "remove_note",
    description: "Delete a note.",
    input: z.object({ note_id: text, ...guarded }),
    output: z.object({ ...deleted, note_id: text }),
    annotations: destroys,
    async handler(input, scope) {
      const { id } = await editPlan(scope, { op: "note.remove", ...input });
      return { deleted: true as const, note_id: id };
    },
  }),
  defineOperation({
    name: "add_reference",
    description: `Keep a file path or URL, with a note on why it matters. ${lifetime}`,
    input: z.object({ url: text, note: text, ttl: ttlFrom(10), keep, ...guarded }),
    output: reference.omit({ expiring: true }).extend(warned),
    annotations: writes,
    handler: async (input, scope) => withoutFlag(await editPlan(scope, { op: "reference.add", ...input })),
  }),
  defineOperation({
    name: "update_reference",
    description: "Change a reference, or raise its ttl to keep it longer.",
    input: z.object({ reference_id: text, url: optionalText, note: optionalText, ttl: ttlFrom(0), keep, ...guarded }),
    output: reference.omit({ expiring: true }).extend(warned),
    annotations: writes,
    handler: async (input, scope) => withoutFlag(await editPlan(scope, { op: "reference.update", ...input })),
  }),
  defineOperation({
    name: "remove_reference",
    description: "Delete a reference.",
    input: z.object({ reference_id: text, ...guarded }),
    output: z.object({ ...deleted, reference_id: text }),
    annotations: destroys,
    async handler(input, scope) {
      const { id } = await editPlan(scope, { op: "reference.remove", ...input });
      return { deleted: true as const, reference_id: id };
    },
  }),
];
