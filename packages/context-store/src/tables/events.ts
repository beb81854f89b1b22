import { type Range, SPAN, sourceOf } from "../address.js";
import { IN_NUMBERS, keysOf } from "../drivers/driver.js";
import { applyEvent, INITIAL_STATE } from "../life-cycle.js";
import type { Address, Entry, EntryEvent, EntryState, NewEvent } from "../records.js";
import type { Place } from "./sessions.js";

type EventRow = Omit<EntryEvent, "source" | "cut"> & {
  cut: string | null;
  cause: Address | null;
  session: string | null;
};

function saveState({ sql }: Place, key: number, { scope, status, by, repeats, cuts }: EntryState): Promise<void> {
  return sql.run(
    "UPDATE cc_entries SET scope = ?, status = ?, replaced_by = ?, repeats = ?, cuts = ? WHERE serial = ?",
    ...[scope, status, by, repeats, JSON.stringify(cuts), key],
  );
}

export async function addEvent(place: Place, entry: Entry, event: NewEvent): Promise<Entry> {
  await place.sql.run(
    "INSERT INTO cc_events (entry, action, origin, at, cause, quote, replaced_by, cut) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    ...[entry.key, event.action, event.origin, event.at, event.cause, event.quote, event.by],
    event.cut && JSON.stringify(event.cut),
  );
  const changed = applyEvent(entry, event);
  if (changed !== entry) await saveState(place, entry.key, changed);
  return changed;
}

export async function readEvents({ sql }: Place, entries: readonly Pick<Entry, "key">[]): Promise<EntryEvent[]> {
  const rows = await sql.all<EventRow>(
    `SELECT serial AS key, entry, action, origin, at, cause, quote, cut, replaced_by AS "by",
     (SELECT name FROM cc_sessions WHERE id = cause / ${SPAN}) AS session
     FROM cc_events WHERE entry ${IN_NUMBERS} ORDER BY serial`,
    keysOf(entries.map(({ key }) => key)),
  );
  return rows.map(({ cause, session, cut, ...row }) => ({
    ...row,
    cut: JSON.parse(cut ?? "null"),
    source: sourceOf(cause, session),
  }));
}

/** Drops the events that some turns caused, and works out the state of their entries again. */
export async function undoEvents(place: Place, { first, last }: Range): Promise<void> {
  const dropped = await place.sql.all<{ entry: number }>(
    "DELETE FROM cc_events WHERE cause BETWEEN ? AND ? RETURNING entry",
    ...[first, last],
  );
  for (const key of new Set(dropped.map(({ entry }) => entry))) {
    await saveState(place, key, (await readEvents(place, [{ key }])).reduce(applyEvent, INITIAL_STATE));
  }
}

/** Erases the words of the events that some turns caused. Their effect stays, or a withdrawn rule would come back. */
export function anonymizeEvents({ sql }: Place, { first, last }: Range): Promise<void> {
  return sql.run("UPDATE cc_events SET cause = NULL, quote = NULL WHERE cause BETWEEN ? AND ?", first, last);
}
