import { type Range, rangeOf } from "./address.js";
import type { Address } from "./records.js";
import { deleteEntries } from "./tables/entries.js";
import { anonymizeEvents, undoEvents } from "./tables/events.js";
import { unindexTurn } from "./tables/search-index.js";
import { NONE, type Place, readInfo, updateSession } from "./tables/sessions.js";
import type { Erased } from "./types.js";

const PAGE = 500;

/** Takes the words of some turns out of their rows, the index and the corpus. Returns how many had any. */
async function blankTurns(place: Place, { first, last }: Range): Promise<number> {
  const { sql } = place;
  let count = 0;
  for (let from = first; from <= last; ) {
    const rows = await sql.all<{ address: Address; terms: string }>(
      `SELECT address, terms FROM cc_turns WHERE address BETWEEN ? AND ? AND text <> '' ORDER BY address LIMIT ${PAGE}`,
      ...[from, last],
    );
    for (const { address, terms } of rows) await unindexTurn(place, address, terms);
    count += rows.length;
    from = (rows.at(-1)?.address ?? last) + 1;
  }
  await sql.run(
    `UPDATE cc_turns SET text = '', terms = '{}', speaker = NULL, intents = '[]', pending = 0
     WHERE address BETWEEN ? AND ? AND text <> ''`,
    ...[first, last],
  );
  await sql.run("DELETE FROM cc_vectors WHERE address BETWEEN ? AND ?", first, last);
  return count;
}

/** `spared` is a condition on the entries that outlive their turns. */
export async function eraseTurns(place: Place, range: Range, spared = "false"): Promise<number> {
  await deleteEntries(place, `address BETWEEN ? AND ? AND NOT (${spared})`, range.first, range.last);
  await anonymizeEvents(place, range);
  return blankTurns(place, range);
}

async function dropTurns(place: Place, fromTurn: number): Promise<number> {
  const range = rangeOf(place.session, fromTurn);
  const count = await eraseTurns(place, range);
  await place.sql.run("DELETE FROM cc_turns WHERE address BETWEEN ? AND ?", range.first, range.last);
  await updateSession(place, { turns: fromTurn });
  return count;
}

export async function rewind(place: Place, turn: number): Promise<void> {
  if (turn + 1 >= ((await readInfo(place))?.turns ?? 0)) return;
  await undoEvents(place, rangeOf(place.session, turn + 1));
  await dropTurns(place, turn + 1);
}

export async function clearSession(place: Place): Promise<number> {
  if (place.session === NONE) return 0;
  await deleteEntries(place, "session = ?", place.session);
  return dropTurns(place, 0);
}

export async function eraseSession(place: Place): Promise<Erased> {
  if (place.session === NONE) return { sessions: 0, turns: 0 };
  if (place.ref.user === undefined) return eraseOwner(place);
  const turns = await clearSession(place);
  await place.sql.run("DELETE FROM cc_sessions WHERE id = ?", place.session);
  return { sessions: 1, turns };
}

export async function eraseOwner(place: Place): Promise<Erased> {
  const { sql, owner } = place;
  const sessions = await sql.all<{ id: number }>("DELETE FROM cc_sessions WHERE owner = ? RETURNING id", owner);
  const [corpus] = await sql.all<{ documents: number }>(
    "DELETE FROM cc_owners WHERE id = ? RETURNING documents",
    owner,
  );
  for (const { id } of sessions) {
    const { first, last } = rangeOf(id);
    await deleteEntries(place, "session = ?", id);
    await sql.run("DELETE FROM cc_turns WHERE address BETWEEN ? AND ?", first, last);
    await sql.run("DELETE FROM cc_vectors WHERE address BETWEEN ? AND ?", first, last);
  }
  await deleteEntries(place, "session IS NULL");
  await sql.run("DELETE FROM cc_postings WHERE owner = ?", owner);
  await sql.run("DELETE FROM cc_terms WHERE owner = ?", owner);
  return { sessions: sessions.length, turns: corpus?.documents ?? 0 };
}
