// Which fields each op takes. Models misname them, and text under a wrong name must never vanish in silence.
import { shortened } from "../problem.js";
import type { Op } from "../types.js";

export interface Shape {
  fields: string[];
  /** Other names that can mean only one of `fields`. */
  aliases: Record<string, string>;
}

/** Each word is a field, followed by its other names: `name=title`. */
function shape(...words: string[]): Shape {
  const groups = words.flatMap((line) => line.split(" ")).map((word) => word.split("="));
  const aliases = groups.flatMap(([field, ...others]) => others.map((other) => [other, field]));
  return { fields: groups.map(([field = ""]) => field), aliases: Object.fromEntries(aliases) };
}

const task = [
  "task_id=id name=title goal=description=details status priority labels=label=tags outcome=outcomes=result",
  "milestone_id=milestone assignee steps=checklist=subtasks depends_on=dependencies=deps=blocked_by",
];
const milestone = "name=title description=goal status";
const note = "content=text=note ttl keep";
const reference = "url=path=link note=description=content=text ttl keep";
const rule = "id text deny_paths deny_commands for until require_commands";
const shelving = shape("task_id=id reason=text=content=note expect");

export const stepShape = shape("id=step_id name=title=text acceptance=description=done_when status=step_status");

export const opShapes: Record<Op["op"], Shape> = {
  "context.set": shape("vision sketch clear expect"),
  "presence.set": shape("agent_id=id status"),
  "presence.remove": shape("agent_id=id"),
  "milestone.add": shape(milestone, "ref"),
  "milestone.update": shape("milestone_id=id", milestone, "outcomes=outcome clear expect"),
  "milestone.complete": shape("milestone_id=id outcomes=outcome completed expect"),
  "milestone.remove": shape("milestone_id=id expect"),
  "task.add": shape(...task, "ref"),
  "task.update": shape(...task, "step_id step_status clear expect"),
  "task.step": shape("task_id=id step_id step_status=status expect"),
  "task.log": shape("task_id=id text=content=note=message agent_id=by expect"),
  "task.park": shelving,
  "task.cancel": shelving,
  "task.remove": shape("task_id=id expect"),
  "note.add": shape(note, "ref"),
  "note.update": shape("note_id=id", note, "expect"),
  "note.remove": shape("note_id=id expect"),
  "reference.add": shape(reference, "ref"),
  "reference.update": shape("reference_id=id", reference, "expect"),
  "reference.remove": shape("reference_id=id expect"),
  "rule.add": shape(rule),
  "rule.update": shape(rule, "expect"),
  "rule.remove": shape("id expect"),
  "rule.restore": shape("id"),
  "settings.set": shape("ids budget"),
};

/** The field that a key stands for, in snake_case or camelCase. */
export function fieldOf({ fields, aliases }: Shape, key: string): string | undefined {
  const name = key.replace(/(?<=[a-z])(?=[A-Z])|-/g, "_").toLowerCase();
  return fields.includes(name) ? name : Object.hasOwn(aliases, name) ? aliases[name] : undefined;
}

/** What a model puts in a field that it does not mean to use. */
export function isBlank(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  return Array.isArray(value) ? value.length === 0 : value === null || value === undefined;
}

/** The given fields under their right names, or why one of them has no place. */
export function fitShape(shape: Shape, given: object): Record<string, unknown> | string {
  const fitted: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    const field = fieldOf(shape, key);
    const unused = isBlank(value) || value === false || value === 0;
    if (key === "op" || (unused && field !== key)) continue;
    if (!field) return describeStray(shape, key);
    if (!isBlank(fitted[field])) {
      if (unused || fitted[field] === value) continue;
      return `got ${field} twice, once under another name. Send only ${field}.`;
    }
    fitted[field] = value;
  }
  return fitted;
}

function describeStray({ fields }: Shape, key: string): string {
  const owners = Object.entries(opShapes).flatMap(([op, other]) => (other.fields.includes(key) ? op : []));
  const elsewhere = owners.length > 0 ? ` It belongs to ${owners.slice(0, 3).join(", ")}.` : "";
  const shown = fields.filter((field) => field !== "expect");
  return `has no field ${shortened(key)}.${elsewhere} Use ${shown.join(", ")}.`;
}
