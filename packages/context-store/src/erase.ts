import { type Range, rangeOf } from "./address.js";
import { IN_NUMBERS, keysOf } from "./drivers/driver.js";
import type { Address } from "./records.js";
import { deleteEntries } from "./tables/entries.js";
import { anonymizeEvents, undoEvents } from "./tables/events.js";
import { unindexTurn } from "./tables/search-index.js";
import { NONE, type Place, readInfo, updateSession } from "./tables/sessions.js";
import type { Erased } from "./types.js";

const PAGE = 500;
const GUARDED = `kind = 'rule' AND status = 'active' AND instr(details, '"guard":') > 0`;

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
    `UPDATE cc_turns SET text = '', terms = '{}', speaker = NULL, intents = '[]', pending = 0, fingerprint = 0
     WHERE address BETWEEN ? AND ? AND text <> ''`,
    ...[first, last],
  );
  await sql.run("DELETE FROM cc_vectors WHERE address BETWEEN ? AND ?", first, last);
  return count;
}

/**
 * A rule that was said again outside `range` stays, as the words of that other turn. A rule of the session counts only
 * what was said in it.
 */
async function handOverRules({ sql, session }: Place, { first, last }: Range, spared = "false"): Promise<void> {
  const heirs = await sql.all<{ entry: number; cause: Address; session: number; words: string; at: string }>(
    `SELECT v.entry, v.cause, t.session, COALESCE(v.quote, e.text) AS words, v.at
     FROM (SELECT * FROM cc_entries WHERE address BETWEEN ? AND ? AND kind = 'rule' AND NOT (${spared})) e
     JOIN cc_events v ON v.entry = e.serial JOIN cc_turns t ON t.address = v.cause
     WHERE v.action = 'repeated' AND v.cause NOT BETWEEN ? AND ? AND (e.scope = 'personal' OR t.session = ?)
       AND (instr(t.text, e.text) > 0 OR v.quote IS NOT NULL) ORDER BY v.serial DESC`,
    ...[first, last, first, last, session],
  );
  for (const heir of new Map(heirs.map((it) => [it.entry, it])).values()) {
    await sql.run(
      "UPDATE cc_entries SET session = ?, address = ?, at = ?, text = ? WHERE serial = ?",
      ...[heir.session, heir.cause, heir.at, heir.words, heir.entry],
    );
  }
}

/** An entry's id may be a hash of its words, so it must not stay on what the entry replaced. */
async function dropSuccessors({ sql }: Place, { first, last }: Range, spared: string): Promise<void> {
  const events = await sql.all<{ entry: number }>(
    `UPDATE cc_events SET replaced_by = NULL WHERE cause BETWEEN ? AND ?
     AND replaced_by IN (SELECT id FROM cc_entries WHERE address BETWEEN ? AND ? AND NOT (${spared})) RETURNING entry`,
    ...[first, last, first, last],
  );
  const entries = keysOf(events.map(({ entry }) => entry));
  await sql.run(`UPDATE cc_entries SET replaced_by = NULL WHERE serial ${IN_NUMBERS}`, entries);
}

/** Erases the goals and rules that other sessions took over from these turns. */
export function eraseCopies(place: Place, { first, last }: Range): Promise<void> {
  return deleteEntries(
    place,
    "address IS NULL AND session <> ? AND serial IN (SELECT entry FROM cc_events WHERE action = 'added' AND cause BETWEEN ? AND ?)",
    ...[place.session, first, last],
  );
}

/** `spared` is a condition on the entries that outlive their turns. */
export async function eraseTurns(place: Place, range: Range, spared = "false"): Promise<number> {
  await handOverRules(place, range, spared);
  await dropSuccessors(place, range, spared);
  await deleteEntries(place, `address BETWEEN ? AND ? AND NOT (${spared})`, range.first, range.last);
  await anonymizeEvents(place, range);
  return blankTurns(place, range);
}

/** Release 0.1 made message ids from a hash of the text and of all before it. They become ids of today's kind. */
export async function dropHashedIds({ sql, session }: Place): Promise<void> {
  const rows = await sql.all<{ address: Address; id: string; text: string }>(
    `SELECT address, message_id AS id, text FROM cc_turns
     WHERE session = ? AND message_id IS NOT NULL AND (message_id LIKE 'log:%' OR message_id LIKE 'hook:%')`,
    session,
  );
  for (const { address, text } of rows.filter(({ id }) => /:[\da-f]{16}$/.test(id))) {
    const id = `m${text.replace(/\s+/g, " ").trim().length}.${address}`;
    await sql.run("UPDATE cc_turns SET message_id = ? WHERE address = ?", id, address);
  }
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

export async function clearSession(place: Place, spared = "false"): Promise<number> {
  if (place.session === NONE) return 0;
  const turns = await dropTurns(place, 0);
  await deleteEntries(place, `session = ? AND NOT (${spared})`, place.session);
  return turns;
}

/** Makes a session's personal rules in force the user's own, so that they outlive it. */
export function detachPersonalRules({ sql, session }: Place): Promise<void> {
  return sql.run(
    `UPDATE cc_entries SET session = NULL, address = NULL
     WHERE session = ? AND kind = 'rule' AND status = 'active' AND scope = 'personal'`,
    session,
  );
}

/** Erases a session but for its personal rules and guards. With a guard, the session stays too. */
export async function eraseConversation(place: Place): Promise<Erased> {
  if (place.ref.user !== undefined) await detachPersonalRules(place);
  const guards = await place.sql.all(
    `UPDATE cc_entries SET address = NULL WHERE session = ? AND ${GUARDED} RETURNING serial`,
    place.session,
  );
  return guards.length === 0 ? eraseSession(place) : { sessions: 1, turns: await clearSession(place, GUARDED) };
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
