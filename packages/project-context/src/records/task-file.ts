import type { Document } from "../files/document.js";
import { shortened } from "../problem.js";
import type { Problem, Step, Task } from "../types.js";
import { canonicalJson } from "../yaml/canonical-json.js";
import type { Mapping } from "../yaml/value.js";
import { stepStatus, taskStatus } from "./choices.js";
import { FieldReader } from "./field-reader.js";
import { cleanId, idKey, taskIdOf } from "./ids.js";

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

export function readTask(id: string, root: Mapping, fields = new FieldReader()): Task {
  const before = fields.problems.length;
  const status = fields.choice(root, "status", taskStatus);
  const statusKnown = fields.problems.length === before;
  const inner = fields.text(root, "id");
  if (inner && idKey(inner) !== idKey(id)) {
    const message = `The id ${shortened(inner)} differs from the file's name, so the task counts as ${id}.`;
    fields.report(root.line("id"), message, `Write "id: ${id}", or run \`ccx doctor --fix\`.`, "duplicate_id");
  }
  const steps = fields.records(root, "steps").map((step, index) => readStep(step, index, fields));
  const milestone = fields.text(root, "milestone") || fields.text(root, "milestone_id");
  const dependencies = fields.texts(root, "depends_on").flatMap((text) => text.split(/[,\s]/).filter(Boolean));
  return {
    id,
    name: fields.text(root, "name") ?? "",
    goal: fields.text(root, "goal") ?? "",
    status,
    milestone: milestone ? cleanId("M", milestone) : null,
    assignee: fields.text(root, "assignee") || null,
    created_at: fields.text(root, "created_at") ?? "",
    updated_at: fields.text(root, "updated_at"),
    steps,
    current_step: steps.find((step) => step.status !== "done")?.id ?? null,
    progress: steps.length && steps.filter((step) => step.status === "done").length / steps.length,
    depends_on: dependencies.map((other) => cleanId("T", other)),
    blocked_by: [],
    // A status such as "blocked" shows as planned, but its writer did not mean the task to be taken.
    ready: status === "planned" && statusKnown,
  };
}

/** A step written without an id gets that of its place. It is frozen, since every read of the plan shares it. */
export function readStep(record: Mapping, index: number, fields = new FieldReader()): Step {
  return Object.freeze({
    id: cleanId("S", fields.text(record, "id") || `S${index + 1}`),
    name: fields.text(record, "name") ?? "",
    acceptance: fields.text(record, "acceptance") ?? "",
    status: fields.choice(record, "status", stepStatus),
  });
}

/** A copy of a task with its dependencies looked up. `find` gives `undefined` for one that is archived or missing. */
export function withDependencies(task: Task, find: (id: string) => Task | undefined): Task {
  const found = task.depends_on.map(find);
  const blocked_by = found.flatMap((other) => (other && other.status !== "done" ? [other.id] : []));
  return {
    ...task,
    steps: [...task.steps],
    depends_on: task.depends_on.map((id, index) => found[index]?.id ?? id),
    blocked_by,
    ready: task.ready && blocked_by.length === 0,
  };
}
