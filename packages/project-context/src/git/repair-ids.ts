import { ContextList } from "../edit/context-list.js";
import { Draft, encodeTree } from "../edit/draft.js";
import { settleMilestones } from "../edit/edit-milestones.js";
import { listTasks, peekTask } from "../edit/task-files.js";
import { retiredIds, UsedTaskIds } from "../edit/used-task-ids.js";
import { conflictSides, type Document, parseDocument } from "../files/document.js";
import { encodeFile } from "../files/text-file.js";
import { contextRoot, listNames } from "../records/context-file.js";
import { idKey, plainNamesFirst } from "../records/ids.js";
import { readTaskFile } from "../records/task-file.js";
import type { IdRepair } from "../types.js";
import { idOf, isList, Mapping } from "../yaml/value.js";
import { History } from "./history.js";
import { mergeDocuments } from "./merge-documents.js";
import { isSameRecord } from "./merge-trees.js";
import { type Renumbering, repoint } from "./repoint.js";

/** First makes the files readable again, then renumbers within them, and last mends what pointed at the old ids. */
export function repairIds(draft: Draft): IdRepair[] {
  const history = new History(draft.folder);
  const origins = new Map<string, string>();
  const renumberings = [...resolveContext(draft, history), ...separateTasks(draft, history, origins)];

  const second = new Draft(draft.folder.after(draft.writes()), draft.now, new UsedTaskIds());
  renumberings.push(...renumberLists(second));
  const repairs = [...repoint(second, history, renumberings, origins), ...matchFileNames(second)];
  repairs.push(...settleMilestones(second));
  for (const [name, bytes] of second.writes()) draft.put(name, bytes);
  return repairs;
}

/** Does what the merge driver would have done, where git merged by line. A true conflict is left to a person. */
function resolveConflict(draft: Draft, history: History, name: string, document: Document): Renumbering[] {
  const marked = conflictSides(document);
  if (!marked) return [];
  const base = parseDocument(document.file, history.bytes(":1", name) ?? Buffer.alloc(0));
  const merged = mergeDocuments({ base, ...marked }, retiredIds(draft.folder));
  if (!merged || merged.conflicts.length > 0) return [];
  draft.put(name, encodeFile({ ...document.content, text: merged.text }));
  return merged.renumbered;
}

function resolveContext(draft: Draft, history: History): Renumbering[] {
  const document = draft.document(draft.contextName);
  return document?.broken?.kind === "conflict" ? resolveConflict(draft, history, draft.contextName, document) : [];
}

/** Gives its own file to each task that shares an id. `origins` gets the name that each new file had in git. */
function separateTasks(draft: Draft, history: History, origins: Map<string, string>): Renumbering[] {
  const renumberings: Renumbering[] = [];
  const moveOut = (from: string, name: string, document: Document, record: Mapping) => {
    const to = draft.ids.forTask();
    draft.put(`tasks/${to}.yaml`, encodeTree(document.file, document, record.with({ id: to })));
    origins.set(`tasks/${to}.yaml`, name);
    renumberings.push({ from, to, moved: { kind: "task", name, record } });
  };
  const seen = new Set(listTasks(draft, "archive/tasks").map(({ id }) => id));
  for (const { id, name } of plainNamesFirst(listTasks(draft), (place) => place.id)) {
    const conflicted = draft.folder.load(name, readTaskFile)?.problems[0]?.kind === "conflict";
    const document = conflicted || seen.has(id) ? draft.document(name) : undefined;
    seen.add(id);
    const sides = document && conflicted ? conflictSides(document) : undefined;
    const areTwo = sides && !history.bytes(":1", name) && !isSameRecord(sides.ours.tree, sides.theirs.tree);
    if (areTwo && sides.theirs.tree instanceof Mapping) {
      draft.put(name, encodeFile(sides.ours.content));
      moveOut(id, name, sides.theirs, sides.theirs.tree);
    } else if (document && sides) {
      renumberings.push(...resolveConflict(draft, history, name, document));
    } else if (document?.tree instanceof Mapping && !isArchivedToo(draft, name, document)) {
      draft.put(name, null);
      moveOut(id, name, document, document.tree);
    }
  }
  return renumberings;
}

/** One branch archived the very task that another still edited. That is one task, and needs no second id. */
function isArchivedToo(draft: Draft, name: string, { tree }: Document): boolean {
  return isSameRecord(draft.document(`archive/${name}`)?.tree, tree);
}

function renumberLists(draft: Draft): Renumbering[] {
  const document = draft.document(draft.contextName);
  const root = document && contextRoot(document);
  if (!(root instanceof Mapping)) return [];
  const renumberings: Renumbering[] = [];
  for (const name of listNames.filter((key) => isList(root.field(key)))) {
    const list = new ContextList(draft, name);
    const seen = new Set([""]);
    list.items = list.items.map((record) => {
      const from = list.idOf(record);
      if (!(record instanceof Mapping) || seen.size < seen.add(from).size) return record;
      const to = draft.ids.forList(name, list.items);
      const moved = name === "milestones" ? { kind: "milestone" as const, name: draft.contextName, record } : undefined;
      renumberings.push({ from, to, moved });
      return record.with({ id: to });
    });
  }
  return renumberings;
}

/** A file that was copied to a new name still holds the old id, by which ccontext-mcp would save it. */
function matchFileNames(draft: Draft): IdRepair[] {
  return listTasks(draft).flatMap((place) => {
    const from = peekTask(draft, place) && idOf(draft.open(place.name));
    if (!from || idKey(from) === idKey(place.id)) return [];
    draft.put(place.name, draft.open(place.name).with({ id: place.id }));
    return [{ from, to: place.id, updated: [], unsure: [] }];
  });
}
