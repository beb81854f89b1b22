import { type Range, SPAN, sourceOf } from "../address.js";
import { IN_NUMBERS, keysOf } from "../drivers/driver.js";
import { applyEvent, INITIAL_STATE, worthOf } from "../life-cycle.js";
import type { Address, Entry, EntryEvent, EntryState, NewEvent } from "../records.js";
import type { Place } from "./sessions.js";

type EventRow = Omit<EntryEvent, "source"> & { cause: Address | null; session: string | null };

function saveState({ sql }: Place, entry: EntryState & Pick<Entry, "key" | "lasting">): Promise<void> {
  const { kind, scope, status, by, repeats, verdict, contradicts, key } = entry;
  return sql.run(
    `UPDATE cc_entries SET kind = ?, scope = ?, status = ?, replaced_by = ?, repeats = ?, verdict = ?, contradicts = ?,
     worth = ? WHERE serial = ?`,
    ...[kind, scope, status, by, repeats, verdict, contradicts, worthOf(entry), key],
  );
}

export async function addEvent(place: Place, entry: Entry, event: NewEvent): Promise<Entry> {
  await place.sql.run(
    "INSERT INTO cc_events (entry, action, origin, at, cause, quote, replaced_by, judge) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    ...[entry.key, event.action, event.origin, event.at, event.cause, event.quote, event.by, event.judge],
  );
  const changed = applyEvent(entry, event);
  if (changed !== entry) await saveState(place, changed);
  return changed;
}

export async function readEvents({ sql }: Place, entries: readonly Pick<Entry, "key">[]): Promise<EntryEvent[]> {
  const rows = await sql.all<EventRow>(
    `SELECT serial AS key, entry, action, origin, at, cause, quote, judge, replaced_by AS "by",
     (SELECT name FROM cc_sessions WHERE id = cause / ${SPAN}) AS session
     FROM cc_events WHERE entry ${IN_NUMBERS} ORDER BY serial`,
    keysOf(entries.map(({ key }) => key)),
  );
  return rows.map(({ cause, session, ...row }) => ({ ...row, source: sourceOf(cause, session) }));
}

/** Drops the events that some turns caused, and works out the state of their entries again. */
export async function undoEvents(place: Place, { first, last }: Range): Promise<void> {
  const dropped = await place.sql.all<Pick<EntryEvent, "entry" | "action">>(
    "DELETE FROM cc_events WHERE cause BETWEEN ? AND ? RETURNING entry, action",
    ...[first, last],
  );
  const entries = await place.sql.all<Pick<Entry, "key" | "kind" | "lasting">>(
    `SELECT serial AS key, kind, lasting FROM cc_entries WHERE serial ${IN_NUMBERS}`,
    keysOf(dropped.map(({ entry }) => entry)),
  );
  for (const { key, kind, lasting } of entries) {
    const pinned = dropped.some(({ entry, action }) => entry === key && action === "added");
    const start = { ...INITIAL_STATE, key, lasting, kind: pinned && kind === "rule" ? "remark" : kind };
    await saveState(place, (await readEvents(place, [{ key }])).reduce(applyEvent, start));
  }
}

/** Erases the words of the events that some turns caused. Their effect stays, or a withdrawn rule would come back. */
export function anonymizeEvents({ sql }: Place, { first, last }: Range): Promise<void> {
  return sql.run("UPDATE cc_events SET cause = NULL, quote = NULL WHERE cause BETWEEN ? AND ?", first, last);
}
