import { CcError } from "@cc/base";
import { shortened } from "../problem.js";
import { idStyle } from "../records/choices.js";
import { readSettings } from "../records/settings-file.js";
import type { Op, PlanChange } from "../types.js";
import { textOf } from "../yaml/value.js";
import type { Draft } from "./draft.js";
import { milestones } from "./edit-milestones.js";
import { notes, references } from "./edit-notes.js";
import { presence } from "./edit-presence.js";
import { rules } from "./edit-rules.js";
import { tasks } from "./edit-tasks.js";
import type { Editor } from "./editor.js";
import { Input, invalid } from "./input.js";

const maxOps = 1000;

const setContext: Editor = (draft, input) => {
  const [vision, sketch] = [input.text("vision"), input.text("sketch")];
  if (vision === undefined && sketch === undefined) input.missing("vision or sketch");
  const [blankVision, blankSketch] = [vision, sketch].map((text) => (text === "" ? null : text));
  const root = draft.context.with({ vision: blankVision, sketch: blankSketch, meta: undefined, milestones: undefined });
  draft.put(draft.contextName, root);
  const record = { vision: textOf(root.field("vision")), sketch: textOf(root.field("sketch")) };
  return { id: null, summary: "Updated the vision or sketch", record };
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
  "settings.set": setSettings,
};

/** Each op sees those before it. The first that fails throws, and the draft is then of no use. */
export function applyOps(draft: Draft, ops: readonly unknown[]): PlanChange[] {
  if (!Array.isArray(ops) || ops.length === 0) throw invalid("ops must be a list of one op or more.");
  if (ops.length > maxOps) {
    throw new CcError("LIMIT_EXCEEDED", `${ops.length} ops are past the limit of 1,000 in a batch. Split it.`);
  }
  const changes = ops.map((fields, index) => {
    const op = new Input(fields, `ops[${index}]`).required("op") as Op["op"];
    if (!Object.hasOwn(editors, op)) throw invalid(`Unsupported op: ${shortened(op)}`);
    return { op, ...editors[op](draft, new Input(fields, ops.length > 1 ? `${op} (ops[${index}])` : op)) };
  });
  // This file is how the project's root is found from a subfolder.
  if (!draft.has(draft.contextName)) draft.put(draft.contextName, draft.context);
  return changes;
}
