import { indexById, numberOf, taskIdOf } from "../records/ids.js";
import { readTask } from "../records/task-file.js";
import type { Task } from "../types.js";
import type { Mapping } from "../yaml/value.js";
import type { Draft } from "./draft.js";
import { noSuchTask } from "./input.js";

export interface TaskPlace {
  id: string;
  name: string;
}

/** Only an id of the right shape ever becomes part of a path. */
export function findTask(draft: Draft, id: string, directory = "tasks"): TaskPlace | undefined {
  const name = `${directory}/${id}.yaml`;
  if (/^T\d{1,60}$/.test(id) && draft.has(name)) return { id, name };
  if (numberOf("T", id) === undefined) return undefined;
  return indexById(listTasks(draft, directory), (place) => place.id)(id);
}

export function requireTask(draft: Draft, id: string): TaskPlace {
  const place = findTask(draft, id);
  if (!place) throw noSuchTask(id);
  return place;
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
