import { CcError } from "@cc/base";
import { listed } from "../problem.js";
import { describeCycle, findCycles } from "../read/find-cycles.js";
import { choose, priority, stepStatus, taskState, taskStatus } from "../records/choices.js";
import { cleanAgentId, cleanId, idKey, numberOf } from "../records/ids.js";
import { cleanLabels } from "../records/task-file.js";
import { timestamp } from "../records/times.js";
import type { Task } from "../types.js";
import { type Fields, Mapping } from "../yaml/value.js";
import { ContextList } from "./context-list.js";
import type { Draft, Editor } from "./draft.js";
import { replaceSteps, setStepStatus } from "./edit-steps.js";
import { type Input, invalid, invalidTaskId, noSuchTask } from "./input.js";
import { findTask, listTasks, peekTask, TaskDraft } from "./task-files.js";

const clearable = ["goal", "outcome", "labels", "milestone_id", "assignee", "steps", "depends_on"] as const;

/** An editor of a task that exists. `change` gives the summary. */
function editor(change: (task: TaskDraft, input: Input, draft: Draft) => string): Editor {
  return (draft, input) => {
    const task = TaskDraft.open(draft, input.required("task_id"));
    const before = task.task;
    const summary = change(task, input, draft);
    return { id: task.id, summary, record: task.save(), before, previous_status: before.status };
  };
}

/** `status` keeps to the three values that ccontext-mcp knows, and another key holds the reason. */
function shelve(verb: string, fields: (reason: string) => Fields): Editor {
  const edit = editor((task, input) => `${verb} ${task.set(fields(input.required("reason"))).id}`);
  return (draft, input) => {
    const change = edit(draft, input);
    const waiting = dependents(draft, change.id ?? "").filter(({ status }) => status !== "done");
    return { ...change, ...warn(waiting, `Still waiting for ${change.id}`) };
  };
}

export const tasks = {
  add(draft, input) {
    const chosen = input.text("task_id")?.trim();
    const id = chosen ? takeId(draft, chosen) : draft.ids.forTask();
    const defaults = { id, name: input.required("name"), goal: "", status: "planned" };
    const root = Mapping.of({ ...defaults, created_at: timestamp(draft.now), steps: [] });
    const task = new TaskDraft(draft, { id, name: `tasks/${id}.yaml` }, root);
    setFields(task, input, draft);
    return { id, summary: `Added ${id}`, record: task.save() };
  },

  update: editor((task, input, draft) => {
    const [stepId, status] = [input.text("step_id"), input.choice("step_status", stepStatus, "step status")];
    if (stepId && status) task.set({ steps: setStepStatus(task.steps, stepId, status).steps });
    setFields(task, input, draft);
    return `Updated ${task.id}`;
  }),

  step: editor((task, input) => {
    const stepId = input.required("step_id");
    const status = input.choice("step_status", stepStatus, "step status") ?? input.missing("step_status");
    const { id, steps } = setStepStatus(task.steps, stepId, status);
    return `Updated ${task.set({ steps }).id} ${id} -> ${status}`;
  }),

  log: editor((task, input, draft) => {
    const by = cleanAgentId(input.text("agent_id") ?? "") || null;
    return `Logged on ${task.addToLog([{ at: timestamp(draft.now), by, text: input.required("text") }]).id}`;
  }),

  park: shelve("Parked", (parked) => ({ status: "planned", parked, cancelled: null })),
  cancel: shelve("Cancelled", (cancelled) => ({ status: "done", parked: null, cancelled })),

  remove(draft, input) {
    const task = TaskDraft.open(draft, input.required("task_id"));
    const { id, task: record } = task;
    task.remove();
    // After a merge another task may have the same id, and the others then wait for that one.
    const waiting = findTask(draft, id) ? [] : dependents(draft, id);
    for (const other of waiting) {
      const rest = other.depends_on.filter((it) => idKey(it) !== idKey(id));
      TaskDraft.open(draft, other.id)
        .set({ depends_on: rest.length > 0 ? rest : null })
        .save();
    }
    return { id, summary: `Removed ${id}`, record, ...warn(waiting, `No longer waiting for ${id}`) };
  },
} satisfies Record<string, Editor>;

function setFields(task: TaskDraft, input: Input, draft: Draft): void {
  const cleared = input.cleared(clearable);
  const text = (key: string) => (input.text(key) === "" ? null : (input.text(key) ?? cleared(key)));
  const [status, rank] = [readStatus(input), input.choice("priority", priority)];
  const labels = cleanLabels(input.words("labels"));
  const link = text("milestone_id");
  const milestone = link?.trim() ? new ContextList(draft, "milestones").idFor(link) : link && null;
  const steps = input.list("steps");
  task.set({
    name: input.filled("name"),
    goal: input.text("goal") ?? (cleared("goal") === null ? "" : undefined),
    ...(status && { status, parked: null, cancelled: null }),
    outcome: text("outcome"),
    priority: rank === "normal" ? null : rank,
    labels: labels.length > 0 ? labels : cleared("labels"),
    milestone,
    milestone_id: milestone === undefined ? undefined : null,
    assignee: text("assignee"),
    depends_on: dependencies(draft, task, input) ?? cleared("depends_on"),
    steps: steps?.length ? replaceSteps(task.steps, steps) : cleared("steps") === null ? [] : undefined,
  });
}

function readStatus(input: Input) {
  const state = choose(taskState, input.text("status") ?? "");
  if (state !== "parked" && state !== "cancelled") return input.choice("status", taskStatus);
  throw invalid(`Invalid status: ${state}. Use the op task.${state === "parked" ? "park" : "cancel"}, with a reason.`);
}

function dependents(draft: Draft, id: string): Task[] {
  const live = listTasks(draft).flatMap((place) => peekTask(draft, place) ?? []);
  return live.filter(({ depends_on }) => depends_on.some((other) => idKey(other) === idKey(id)));
}

function warn(others: Task[], heading: string): { warnings?: string[] } {
  return others.length > 0 ? { warnings: [`${heading}: ${listed(others.map(({ id }) => id))}.`] } : {};
}

function takeId(draft: Draft, chosen: string): string {
  const number = numberOf("T", chosen);
  if (number === undefined) throw invalidTaskId(chosen);
  if (draft.ids.takeForTask(number)) return cleanId("T", chosen);
  const isLive = findTask(draft, chosen)?.name.startsWith("tasks/");
  const past = isLive ? "" : ". It was archived or deleted, and ids are never reused.";
  throw new CcError("TASK_EXISTS", `Task already exists: ${chosen}${past}`);
}

/** A missing task that the list already names may stay, so that a caller can send the list back as it got it. */
function dependencies(draft: Draft, task: TaskDraft, input: Input): string[] | undefined {
  const given = input.words("depends_on");
  if (given.length === 0) return undefined;
  const { id } = task;
  const resolve = (other: string) => (idKey(other) === idKey(id) ? id : findTask(draft, other)?.id);
  const ids = given.map((other) => {
    const found = resolve(other);
    if (!found && !task.task.depends_on.includes(other)) throw noSuchTask(other);
    return found ?? other;
  });
  const dependenciesOf = (other: string) =>
    other === id
      ? ids
      : (peekTask(draft, findTask(draft, other))?.depends_on ?? []).flatMap((next) => resolve(next) ?? []);
  for (const cycle of findCycles([id], dependenciesOf)) {
    if (cycle[0] !== id) continue;
    const message = `That would make a dependency cycle: ${describeCycle(cycle)}. Leave one of these links out.`;
    throw new CcError("DEPENDENCY_CYCLE", message);
  }
  return [...new Set(ids)];
}
