import type { Draft } from "../edit/draft.js";
import { listTasks, peekTask } from "../edit/task-files.js";
import { idKey } from "../records/ids.js";
import { readTask } from "../records/task-file.js";
import type { IdRepair, Task } from "../types.js";
import { idOf, isList, Mapping, type Value } from "../yaml/value.js";
import type { History } from "./history.js";
import { isSameRecord } from "./merge-trees.js";

export interface Renumbering {
  from: string;
  to: string;
  /** The record and the file that it was in, if tasks can point at its kind. */
  moved?: { kind: "task" | "milestone"; name: string; record: Mapping };
}

/**
 * Makes tasks follow the records that got new ids. A link means the record that had the id in the commit that
 * made the link. `origins` has the name in git of each task file that was just renamed.
 */
export function repoint(draft: Draft, history: History, all: Renumbering[], origins: Map<string, string>): IdRepair[] {
  const tasks = all.some(({ moved }) => moved) ? listTasks(draft) : [];
  return all.map(({ from, to, moved }) => {
    const repair: IdRepair = { from, to, updated: [], unsure: [] };
    if (!moved) return repair;
    const isOld = (id: string | null) => id !== null && idKey(id) === idKey(from);
    const points = (task: Task) => (moved.kind === "task" ? task.depends_on.some(isOld) : isOld(task.milestone));
    const holders = (file: Value | undefined) => {
      const listed = file instanceof Mapping && moved.kind === "milestone" ? file.field("milestones") : undefined;
      return isList(listed) ? listed.filter((item) => isOld(idOf(item))) : [file];
    };
    const keepers = [moved.name, `archive/${moved.name}`]
      .flatMap((name) => holders(draft.document(name)?.tree))
      .filter((record) => record !== undefined);
    for (const place of tasks) {
      const task = peekTask(draft, place);
      if (!task || !points(task)) continue;
      const root = draft.open(place.name);
      const name = origins.get(place.name) ?? place.name;
      const commit = history.commits(name).find((candidate) => {
        const then = history.fields(candidate, name);
        return then && isSameRecord(then, root) && points(readTask(task.id, then));
      });
      const meant = commit ? holders(history.fields(commit, moved.name)) : [];
      const isMeant = (record: Value | undefined) => meant.length === 1 && meant[0] && isSameRecord(meant[0], record);
      if (isMeant(moved.record)) {
        const depends_on = task.depends_on.map((id) => (isOld(id) ? to : id));
        draft.put(
          place.name,
          root.with(moved.kind === "task" ? { depends_on } : { milestone: to, milestone_id: null }),
        );
        repair.updated.push(task.id);
      } else if (!keepers.some(isMeant)) {
        repair.unsure.push(task.id);
      }
    }
    return repair;
  });
}
