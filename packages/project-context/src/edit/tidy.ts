import { strayedInto } from "../read/read-tasks.js";
import { archiveProblem } from "../records/archive-file.js";
import { contextRoot, readLife } from "../records/context-file.js";
import { readPresenceFile } from "../records/presence-file.js";
import { readTaskFile } from "../records/task-file.js";
import { dayMs, parseTime, timestamp } from "../records/times.js";
import type { TidyResult } from "../types.js";
import { byCodePoint } from "../yaml/canonical-json.js";
import { isList, Mapping, type Value } from "../yaml/value.js";
import { ContextList } from "./context-list.js";
import type { Draft } from "./draft.js";
import { withTtl } from "./edit-notes.js";
import { removeAgent } from "./edit-presence.js";

const weekMs = 7 * dayMs;
const doneTasksKept = 10;

/** A broken file is passed over, so that the rest is still tidied. */
export function tidy(draft: Draft, options: { agents?: boolean }): Omit<TidyResult, "plan"> {
  const archived = { notes: age(draft, "notes"), references: age(draft, "references"), tasks: archiveTasks(draft) };
  if (archived.notes.length + archived.references.length > 0) stopIgnoringArchive(draft);
  return {
    archived,
    agents: options.agents ? dropSilentAgents(draft) : [],
  };
}

const ages = (item: Value): item is Mapping => item instanceof Mapping && !readLife(item).keep;

function age(draft: Draft, name: "notes" | "references"): string[] {
  const document = draft.document(draft.contextName);
  const root = document && contextRoot(document);
  if (!(root instanceof Mapping) || !isList(root.field(name))) return [];
  const list = new ContextList(draft, name);
  const spent = list.items.filter((item): item is Mapping => ages(item) && readLife(item).ttl === 0);
  const archiveName = `archive/${name}.yaml`;
  const leaving = new Set(spent.length > 0 && !archiveProblem(draft.document(archiveName)) ? spent : []);

  list.items = list.items.flatMap((item): Value[] => {
    if (!ages(item)) return [item];
    return leaving.has(item) ? [] : [item.with(withTtl(Math.max(0, readLife(item).ttl - 1)))];
  });
  if (leaving.size === 0) return [];
  const entries = spent.map((item) => item.with(withTtl(0)).with({ archived_at: timestamp(draft.now) }));
  draft.put(archiveName, [...draft.entries(archiveName), ...entries]);
  const ids = spent.map((item) => list.idOf(item));
  draft.ids.retire(name, ids, list.items);
  return ids;
}

/** Folders that the first release set up keep these two files out of git, and an aged note would leave it. */
function stopIgnoringArchive(draft: Draft): void {
  const lines = draft.bytes(".gitignore")?.toString("latin1");
  const rest = lines?.replace(/^\/archive\/(?:notes|references)\.yaml(?:\r?\n|$)/gm, "");
  if (rest !== undefined && rest !== lines) draft.put(".gitignore", Buffer.from(rest, "latin1"));
}

/** A task's age counts from its last change, so one that was just finished stays in sight. */
function archiveTasks(draft: Draft): string[] {
  const live = draft.folder.loadAll("tasks", readTaskFile);
  for (const { name, task } of strayedInto(draft.folder.loadAll("archive/tasks", readTaskFile), live)) {
    if (task) draft.move(name, name.slice("archive/".length));
  }
  const done = live
    .flatMap(({ name, task }) =>
      task?.status === "done" ? [{ name, id: task.id, changed: task.updated_at ?? task.created_at }] : [],
    )
    .map((entry) => ({ ...entry, time: parseTime(entry.changed) }))
    .sort((a, b) => (a.time ?? 0) - (b.time ?? 0) || byCodePoint(a.changed, b.changed));
  const isOld = ({ time }: { time: number | undefined }) => time !== undefined && draft.now.getTime() - time > weekMs;
  const kept = new Set(done.filter((entry) => !isOld(entry)).slice(-doneTasksKept));
  const leaving = done.filter((entry) => !kept.has(entry) && !draft.has(`archive/${entry.name}`));
  for (const { name } of leaving) draft.move(name, `archive/${name}`);
  return leaving.map(({ id }) => id).sort(byCodePoint);
}

function dropSilentAgents(draft: Draft): string[] {
  const { agents } = readPresenceFile(draft.document(draft.folder.yamlName("presence")), draft.now);
  const silent = agents.filter(({ age_seconds }) => (age_seconds ?? 0) * 1000 > weekMs);
  return silent.map(({ id }) => removeAgent(draft, id).id);
}
