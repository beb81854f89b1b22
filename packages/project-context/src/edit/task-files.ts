import { stateOf } from "../records/choices.js";
import { indexById, numberOf, taskIdOf } from "../records/ids.js";
import { type Dependency, logKey, readTask, taskKeys, withDependencies } from "../records/task-file.js";
import { timestamp } from "../records/times.js";
import type { Task } from "../types.js";
import { type Fields, isList, Mapping, type Value } from "../yaml/value.js";
import type { Draft } from "./draft.js";
import { setStepStatus } from "./edit-steps.js";
import { noSuchTask } from "./input.js";

export interface TaskPlace {
  id: string;
  name: string;
}

/** Only an id of the right shape ever becomes part of a path. */
function findIn(draft: Draft, id: string, directory: string): TaskPlace | undefined {
  const name = `${directory}/${id}.yaml`;
  if (/^T\d{1,60}$/.test(id) && draft.has(name)) return { id, name };
  if (numberOf("T", id) === undefined) return undefined;
  return indexById(listTasks(draft, directory), (place) => place.id)(id);
}

/** A live task, else an archived one. */
export function findTask(draft: Draft, id: string): TaskPlace | undefined {
  return findIn(draft, id, "tasks") ?? findIn(draft, id, "archive/tasks");
}

export function listTasks(draft: Draft, directory = "tasks"): TaskPlace[] {
  return draft.list(directory).flatMap((name) => {
    const id = taskIdOf(name);
    return id ? [{ id, name }] : [];
  });
}

const edited = new WeakMap<Mapping, Task>();

/** The task as the batch has it so far. `undefined` when there is none, or its file is broken. */
export function peekTask(draft: Draft, place: TaskPlace | undefined): Task | undefined {
  if (!place) return undefined;
  if (!draft.isChanged(place.name)) return draft.storedTask(place.name);
  const root = draft.open(place.name);
  if (!edited.has(root)) edited.set(root, readTask(place.id, root));
  return edited.get(root);
}

/** The file's keys, in their order. */
const order = [
  ...["id", "name", "goal", "status", "parked", "cancelled", "outcome", "priority", "labels"],
  ...["milestone", "milestone_id", "assignee", "depends_on", "created_at", "updated_at", "steps", "log"],
];

/** One task while an op works on it. */
export class TaskDraft {
  readonly id: string;
  readonly #draft: Draft;
  readonly #name: string;
  #root: Mapping;

  constructor(draft: Draft, { id, name }: TaskPlace, root: Mapping) {
    [this.id, this.#draft, this.#name, this.#root] = [id, draft, name, root];
  }

  /** An archived task comes back, and one that another checkout has taken further catches up. */
  static open(draft: Draft, id: string): TaskDraft {
    const found = findTask(draft, id);
    if (!found) throw noSuchTask(id);
    const [root, isFirst] = [draft.open(found.name), !draft.isChanged(found.name)];
    if (root.size === 0) throw draft.emptyFile(found.name);
    const name = found.name.replace(/^archive\//, "");
    if (name !== found.name) draft.move(found.name, name);
    const task = new TaskDraft(draft, { id: found.id, name }, root);
    if (isFirst && draft.elsewhere) task.#catchUp(draft.elsewhere(task.task));
    return task;
  }

  get task(): Task {
    return readTask(this.id, this.#root);
  }

  get steps(): readonly Value[] {
    return this.#draft.items(this.#name, this.#root, taskKeys(this.#root).steps);
  }

  set(fields: Fields): this {
    const keys: Record<string, string> = taskKeys(this.#root);
    this.#root = this.#root.with(Object.fromEntries(order.map((name) => [keys[name] ?? name, fields[name]])));
    return this;
  }

  addToLog(entries: Task["log"]): this {
    const log = this.#root.field("log") ?? [];
    const added = entries.map((entry) => Mapping.of({ ...entry }));
    return added.length > 0 ? this.set({ log: [...(isList(log) ? log : [log]), ...added] }) : this;
  }

  /** Gives the task as it now stands. */
  save(): Task {
    const draft = this.#draft;
    draft.put(this.#name, this.set({ updated_at: timestamp(draft.now) }).#root);
    return withDependencies(this.task, (id): Dependency | undefined => {
      const place = findTask(draft, id);
      return place && (peekTask(draft, place) ?? place);
    });
  }

  remove(): void {
    this.#draft.put(this.#name, null);
    this.#draft.ids.retireTask(this.id);
  }

  #catchUp(ahead: Task): void {
    const here = this.task;
    const { status, parked, cancelled, outcome } = ahead;
    if (stateOf(here) !== stateOf(ahead)) this.set({ status, parked, cancelled });
    if (here.outcome !== outcome) this.set({ outcome });
    for (const [index, step] of ahead.steps.entries()) {
      if (step.status !== here.steps[index]?.status)
        this.set({ steps: setStepStatus(this.steps, step.id, step.status).steps });
    }
    const known = new Set(here.log.map(logKey));
    this.addToLog(ahead.log.filter((entry) => !known.has(logKey(entry))));
  }
}
