import type { Document } from "../files/document.js";
import { shortened } from "../problem.js";
import type { LogEntry, Problem, Step, Task } from "../types.js";
import { byCodePoint, canonicalJson } from "../yaml/canonical-json.js";
import { isList, Mapping, textOf } from "../yaml/value.js";
import { choose, flag, priority, stateOf, stepStatus, taskState, taskStatus } from "./choices.js";
import { FieldReader } from "./field-reader.js";
import { cleanId, foldName, idKey, taskIdOf } from "./ids.js";

/** All that is kept of a task's file between reads. */
export interface TaskFile {
  name: string;
  file: string;
  /** Absent when the file cannot be read. `blocked_by` is still empty, and `ready` takes no account of it. */
  task: Task | undefined;
  /** What the file adds to the version hash. */
  hashed: { name: string; json: string };
  milestoneLine: number;
  dependsLine: number;
  problems: Problem[];
}

export function readTaskFile(document: Document, name: string): TaskFile {
  const fields = new FieldReader(document.file);
  const id = taskIdOf(name);
  const root = id ? fields.root(document) : undefined;
  if (!id) fields.report(1, "The file's name is no task id.", "Name it like T001.yaml, or move it out of this folder.");
  else if (root?.size === 0)
    fields.report(1, "The file is empty.", "Give the task a name, or delete it.", "unreadable");
  const task = id && root?.size ? readTask(id, root, fields) : undefined;
  const base = name.slice(name.lastIndexOf("/") + 1);
  // ccontext-mcp sees only T*.yaml. Another spelling counts as the clean name, so the version still follows it.
  const hashedName = /^T.*\.yaml$/.test(base) ? base : id ? `${id}.yaml` : "";
  return {
    name,
    file: document.file,
    task,
    hashed: { name: hashedName, json: hashedName && canonicalJson(document.tree) },
    milestoneLine: root?.line("milestone") ?? 1,
    dependsLine: root?.line("depends_on") ?? 1,
    problems: fields.problems.map((problem) => (id ? { ...problem, task_id: id } : problem)),
  };
}

const ownKeys = { name: "name", goal: "goal", outcome: "outcome", steps: "steps" };

/** CCCC shares the folder, and writes `title`, `outcome` for the goal, and `checklist`. Its files keep its keys. */
export function taskKeys(root: Mapping): typeof ownKeys {
  const has = (key: string) => root.has(root.spelling(key));
  const steps = has("steps") || !has("checklist") ? "steps" : "checklist";
  if (has("name") || !has("title")) return steps === "steps" ? ownKeys : { ...ownKeys, steps };
  return { ...ownKeys, name: "title", steps, ...(!has("goal") && { goal: "outcome", outcome: "result" }) };
}

export function stepNameKey(step: Mapping | undefined): string {
  return step && step.field("name") === null && step.field("text") !== null ? "text" : "name";
}

export function readTask(id: string, root: Mapping, fields = new FieldReader()): Task {
  const { known, ...state } = readState(root, fields);
  const inner = fields.text(root, "id");
  if (inner && idKey(inner) !== idKey(id)) {
    const message = `The id ${shortened(inner)} differs from the file's name, so the task counts as ${id}.`;
    fields.report(root.line("id"), message, `Write "id: ${id}", or run \`ccx doctor --fix\`.`, "duplicate_id");
  }
  const keys = taskKeys(root);
  const milestone = fields.text(root, "milestone") || fields.text(root, "milestone_id");
  const dependencies = fields.texts(root, "depends_on").flatMap((text) => text.split(/[,\s]/).filter(Boolean));
  return {
    id,
    name: fields.text(root, keys.name) ?? "",
    goal: fields.text(root, keys.goal) ?? "",
    ...state,
    outcome: fields.text(root, keys.outcome) || null,
    priority: fields.choice(root, "priority", priority),
    labels: cleanLabels(fields.texts(root, "labels")),
    milestone: milestone ? cleanId("M", milestone) : null,
    assignee: fields.text(root, "assignee") || null,
    created_at: fields.text(root, "created_at") ?? "",
    updated_at: fields.text(root, "updated_at"),
    ...withSteps(fields.records(root, keys.steps).map((step, index) => readStep(step, index, fields))),
    depends_on: dependencies.map((other) => cleanId("T", other)),
    blocked_by: [],
    // A status such as "blocked" shows as planned, but its writer did not mean the task to be taken.
    ready: known && stateOf(state) === "planned",
    log: readLog(root, fields),
  };
}

/** People also write `status: parked`, or `cancelled: yes`, and give no reason. */
function readState(root: Mapping, fields: FieldReader) {
  const before = fields.problems.length;
  const typed = choose(taskState, textOf(root.field("status")) ?? "") ?? fields.choice(root, "status", taskStatus);
  const reason = (state: string, spelling = state) => {
    const text = (fields.text(root, state) ?? fields.text(root, spelling))?.trim();
    const bare = text ? choose(flag, text) : "false";
    return bare === undefined ? (text ?? null) : bare === "true" || typed === state ? "no reason given" : null;
  };
  const cancelled = reason("cancelled", "canceled");
  const isOver = cancelled !== null || typed === "done" || typed === "cancelled";
  const parked = isOver ? null : reason("parked");
  const status: Task["status"] = isOver ? "done" : typed === "active" && !parked ? "active" : "planned";
  return { status, parked, cancelled, known: fields.problems.length === before };
}

/** The steps, with what follows from them. */
export function withSteps(steps: Task["steps"]): Pick<Task, "steps" | "current_step" | "progress"> {
  return {
    steps,
    current_step: steps.find((step) => step.status !== "done")?.id ?? null,
    progress: steps.length && steps.filter((step) => step.status === "done").length / steps.length,
  };
}

/** A step written without an id gets that of its place. It is frozen, since every read of the plan shares it. */
export function readStep(record: Mapping, index: number, fields = new FieldReader()): Step {
  return Object.freeze({
    id: cleanId("S", fields.text(record, "id") || `S${index + 1}`),
    name: fields.text(record, stepNameKey(record)) ?? "",
    acceptance: fields.text(record, "acceptance") ?? "",
    status: fields.choice(record, "status", stepStatus),
  });
}

/** Each label once, in its first spelling. */
export function cleanLabels(texts: string[]): string[] {
  if (texts.length === 0) return [];
  const labels = texts.flatMap((text) => text.split(/[,，、]/)).map((label) => label.trim());
  const seen = new Set([""]);
  return labels.filter((label) => seen.size < seen.add(foldName(label)).size);
}

/** A line typed by hand may be just its text. */
function readLog(root: Mapping, fields: FieldReader): LogEntry[] {
  const log = root.field("log") ?? [];
  const entries = (isList(log) ? log : [log]).flatMap((item) => {
    const record = item instanceof Mapping ? item : Mapping.of({ text: item });
    const [at, by, text] = ["at", "by", "text"].map((key) => textOf(record.field(key)));
    if (text) return Object.freeze({ at: at ?? null, by: by ?? null, text });
    const fix = "Give it `text:`, or put the whole line in quotes.";
    if (item) fields.report(record.lines[0] ?? root.line("log"), "This entry of the log has no text.", fix);
    return [];
  });
  return inOrderOfTime(entries);
}

export const logKey = ({ at, text }: LogEntry) => `${at} ${text}`;

export function mergeLogs(ours: LogEntry[], theirs: LogEntry[]): LogEntry[] {
  const known = new Set(ours.map(logKey));
  return inOrderOfTime([...ours, ...theirs.filter((entry) => !known.has(logKey(entry)))]);
}

/** A merge puts one branch's entries after the other's. An entry with no time stays behind the one above it. */
function inOrderOfTime(entries: LogEntry[]): LogEntry[] {
  let time = "";
  const timed = entries.map((entry) => {
    time = entry.at ?? time;
    return { entry, time };
  });
  return timed.sort((a, b) => byCodePoint(a.time, b.time)).map(({ entry }) => entry);
}

/** A task that another depends on. Of one whose file is broken, only the id is known. */
export type Dependency = Pick<Task, "id"> & Partial<Task>;

/** A copy of a task with its dependencies looked up. `find` gives `undefined` for one that has no file. */
export function withDependencies(task: Task, find: (id: string) => Dependency | undefined): Task {
  const found = task.depends_on.map(find);
  const blocked_by = found.flatMap((other) => (other && (other.status !== "done" || other.cancelled) ? other.id : []));
  return {
    ...task,
    labels: [...task.labels],
    steps: [...task.steps],
    depends_on: task.depends_on.map((id, index) => found[index]?.id ?? id),
    blocked_by,
    ready: task.ready && blocked_by.length === 0,
    log: [...task.log],
  };
}
