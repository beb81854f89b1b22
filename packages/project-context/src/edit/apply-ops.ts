import { isDeepStrictEqual } from "node:util";
import { CcError } from "@cc/base";
import { shortened } from "../problem.js";
import { idStyle } from "../records/choices.js";
import { readSettings } from "../records/settings-file.js";
import type { Op, PlanChange } from "../types.js";
import { type Mapping, textOf } from "../yaml/value.js";
import type { Draft, Editor } from "./draft.js";
import { milestones, settleMilestones } from "./edit-milestones.js";
import { notes, references } from "./edit-notes.js";
import { presence } from "./edit-presence.js";
import { rules } from "./edit-rules.js";
import { tasks } from "./edit-tasks.js";
import { Input, invalid } from "./input.js";
import { fitShape, opShapes } from "./op-fields.js";

const maxOps = 1000;

const setContext: Editor = (draft, input) => {
  const cleared = input.cleared(["vision", "sketch"]);
  const [vision, sketch] = ["vision", "sketch"].map((key) => {
    const text = input.text(key);
    return text || (text === "" ? null : cleared(key));
  });
  if (vision === undefined && sketch === undefined) input.missing("vision, sketch or clear");
  const read = (root: Mapping) => ({ vision: textOf(root.field("vision")), sketch: textOf(root.field("sketch")) });
  const before = read(draft.context);
  draft.put(draft.contextName, draft.context.with({ vision, sketch, meta: undefined, milestones: undefined }));
  return { id: null, summary: "Updated the vision or sketch", record: read(draft.context), before };
};

const setSettings: Editor = (draft, input) => {
  const name = draft.folder.yamlName("cc");
  const root = draft.open(name).with({ ids: input.choice("ids", idStyle), budget: input.integer("budget", 1, 1e6) });
  draft.put(name, root);
  return { id: null, summary: "Updated the settings", record: readSettings(root) };
};

const editors: Record<Op["op"], Editor> = {
  "context.set": setContext,
  "presence.set": presence.set,
  "presence.remove": presence.remove,
  "milestone.add": milestones.add,
  "milestone.update": milestones.update,
  "milestone.complete": milestones.complete,
  "milestone.remove": milestones.remove,
  "task.add": tasks.add,
  "task.update": tasks.update,
  "task.step": tasks.step,
  "task.log": tasks.log,
  "task.park": tasks.park,
  "task.cancel": tasks.cancel,
  "task.remove": tasks.remove,
  "note.add": notes.add,
  "note.update": notes.update,
  "note.remove": notes.remove,
  "reference.add": references.add,
  "reference.update": references.update,
  "reference.remove": references.remove,
  "rule.add": rules.add,
  "rule.update": rules.update,
  "rule.remove": rules.remove,
  "rule.restore": rules.restore,
  "settings.set": setSettings,
};

/** Each op sees those before it. The first that fails throws, and the draft is then of no use. */
export function applyOps(draft: Draft, ops: readonly unknown[]): PlanChange[] {
  if (!Array.isArray(ops) || ops.length === 0) throw invalid("ops must be a list of one op or more.");
  if (ops.length > maxOps) {
    throw new CcError("LIMIT_EXCEEDED", `${ops.length} ops are past the limit of 1,000 in a batch. Split it.`);
  }
  if (ops.some((given) => /^(?:task|milestone)\./.test(given?.op))) settleMilestones(draft);
  const refs = new Map<string, string>();
  const changes = ops.map((given, index) => {
    let numbered = ops.length > 1;
    try {
      const op = new Input(given, "An op").required("op") as Op["op"];
      if (!Object.hasOwn(editors, op)) throw invalid(`Unsupported op: ${shortened(op)}`);
      const fields = fitShape(opShapes[op], given);
      if (typeof fields !== "string") return applyOp(draft, op, fields, refs);
      numbered = true;
      throw invalid(`${op} ${fields}`);
    } catch (error) {
      if (!numbered || !(error instanceof CcError)) throw error;
      const place = `This is op ${index + 1} of ${ops.length} (ops[${index}]); nothing was changed.`;
      throw new CcError(error.code, `${error.message.replace(/\.?$/, ".")} ${place}`, { cause: error });
    }
  });
  // This file is how the project's root is found from a subfolder.
  if (!draft.has(draft.contextName)) draft.put(draft.contextName, draft.context);
  return changes;
}

function applyOp(draft: Draft, op: Op["op"], fields: Record<string, unknown>, refs: Map<string, string>): PlanChange {
  const input = new Input(withRefs(fields, refs), op);
  const ref = input.text("ref")?.trim().replace(/^\$/, "");
  if (ref && refs.has(ref)) throw invalid(`The ref ${shortened(ref)} is taken by an earlier op. Choose another.`);
  const { before, ...change } = editors[op](draft, input);
  checkUnchanged(change.id ?? "The plan", before ?? change.record, fields.expect ?? {});
  if (ref && change.id) refs.set(ref, change.id);
  return { op, ...change, ...(ref && { ref }) };
}

/** Puts in place of each `$a` the id of the record that an earlier op added with `ref: "a"`. */
function withRefs(fields: Record<string, unknown>, refs: Map<string, string>): Record<string, unknown> {
  const resolve = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => (typeof item === "string" ? resolve(item) : item));
    if (typeof value !== "string" || !value.startsWith("$")) return value;
    const ref = value.slice(1).trim();
    if (refs.has(ref)) return refs.get(ref);
    throw invalid(`No earlier op has the ref ${shortened(ref)}. Add that record first, and give it this ref.`);
  };
  const isLink = (key: string) => /^(?:task|milestone|note|reference)_id$|^depends_on$/.test(key);
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, isLink(key) ? resolve(value) : value]));
}

function checkUnchanged(subject: string, record: object, expected: unknown): void {
  if (typeof expected !== "object" || !expected) throw invalid("expect must be an object of fields as they were read.");
  for (const [key, value] of Object.entries(expected)) {
    if (!Object.hasOwn(record, key)) throw invalid(`expect: ${subject} has no field ${shortened(key)}.`);
    if (isDeepStrictEqual(record[key as keyof object], value)) continue;
    throw new CcError(
      "VERSION_CONFLICT",
      `${subject} has changed since it was read (${key}). Read it again, then retry.`,
    );
  }
}
