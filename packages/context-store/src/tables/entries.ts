import { CcError, hasPassed } from "@cc/base";
import { sourceOf } from "../address.js";
import { IN_NUMBERS, keysOf, type Value } from "../drivers/driver.js";
import { INITIAL_STATE } from "../life-cycle.js";
import type { Address, Entry, NewEntry } from "../records.js";
import type { EntryQuery } from "../types.js";
import { dropScratch } from "./scratch.js";
import { ensureOwner, type Place, touchSession } from "./sessions.js";

const KINDS = new Set(["goal", "rule", "remark", "done", "dead_end"]);
const ORDERS = {
  oldest: "serial",
  newest: "serial DESC",
  salience: "salience DESC, serial DESC",
  worth: "worth DESC, serial DESC",
};

export async function addEntry(
  place: Place,
  entry: NewEntry,
  { address, detached }: { address?: Address; detached?: boolean } = {},
): Promise<Entry> {
  if (detached) await ensureOwner(place);
  else if (address === undefined) await touchSession(place);
  const [row] = await place.sql.all<{ serial: number }>(
    `INSERT INTO cc_entries (owner, session, address, id, kind, tier, origin, at, salience, scope, status, repeats,
     lasting, worth, text, details) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'session', 'active', 0, ?, ?, ?, ?) RETURNING serial`,
    ...[place.owner, detached ? null : place.session, address ?? null, entry.id, entry.kind, entry.tier, entry.origin],
    ...[entry.at, entry.salience, entry.lasting, entry.lasting, entry.text, JSON.stringify(entry.details)],
  );
  const session = detached ? null : place.ref.session;
  return { ...entry, ...INITIAL_STATE, key: row?.serial ?? 0, session, source: sourceOf(address ?? null, session) };
}

// Kinds and states are written into the SQL, since only then is a partial index sure to be used.
function selectionOf(place: Place, query: EntryQuery): [string, ...Value[]] {
  const {
    from = "session",
    kind,
    active,
    addresses,
    id,
    idPrefix,
    order = "oldest",
    limit = Number.MAX_SAFE_INTEGER,
  } = query;
  if (kind !== undefined && !KINDS.has(kind)) {
    throw new CcError("INVALID_INPUT", `Unknown kind of entry. Use one of: ${[...KINDS].join(", ")}.`);
  }
  // `+ 0` keeps the planner from walking a whole session when a few turns or one id are asked for.
  const narrow = addresses !== undefined || id !== undefined || idPrefix !== undefined || query.unsourced;
  const filters: [string, ...Value[]][] = [
    from === "session"
      ? [`session${narrow ? " + 0" : ""} = ?`, place.session]
      : [`owner${addresses ? " + 0" : ""} = ?`, place.owner],
  ];
  if (from === "personal") filters.push(["kind = 'rule' AND scope = 'personal'"]);
  if (from === "user" && kind === "rule") filters.push(["scope IN ('session', 'personal', 'project')"]);
  if (kind) filters.push([`kind = '${kind}'`]);
  if (active !== undefined)
    filters.push([active ? "status = 'active'" : "status IN ('replaced', 'withdrawn', 'fulfilled')"]);
  if (query.unsourced) filters.push(["address IS NULL"]);
  // Each order of the open suggestions has an index of its own, which the spelling selects.
  const open = order === "worth" ? "worth > 0" : "worth + 0 > 0";
  if (query.suggestions) filters.push([query.suggestions === "open" ? open : "worth < 0"]);
  if (query.refinements) filters.push(["kind = 'remark' AND tier = 'evolving'"]);
  if (id !== undefined) filters.push(["owner = ? AND id = ?", place.owner, id]);
  if (idPrefix !== undefined) filters.push(["owner = ? AND instr(id, ?) = 1", place.owner, idPrefix]);
  if (addresses) filters.push([`address ${IN_NUMBERS}`, keysOf(addresses)]);
  return [
    `FROM cc_entries e WHERE ${filters.map(([text]) => text).join(" AND ")} ORDER BY ${ORDERS[order]} LIMIT ?`,
    ...filters.flatMap(([, ...values]) => values),
    limit,
  ];
}

export async function readEntries(place: Place, query: EntryQuery = {}): Promise<Entry[]> {
  const [selection, ...values] = selectionOf(place, query);
  // The SQLite binding hands one text over in half the time that it takes for eighteen columns.
  const rows = await place.sql.all<{ fields: string }>(
    `SELECT CAST(json_array(serial, (SELECT name FROM cc_sessions s WHERE s.id = e.session), address, id, kind, tier,
     origin, at, salience, scope, status, replaced_by, repeats, lasting, verdict, contradicts, text, details) AS TEXT)
     AS fields ${selection}`,
    ...values,
  );
  const entries = rows.map(({ fields }): Entry => {
    const [key, session, address, id, kind, tier, origin, at, salience, ...state] = JSON.parse(fields);
    const [scope, status, by, repeats, lasting, verdict, contradicts, text, details] = state;
    const source = sourceOf(address, session);
    return {
      key,
      session,
      source,
      id,
      kind,
      tier,
      origin,
      at,
      salience,
      scope,
      status,
      by,
      repeats,
      lasting,
      verdict,
      contradicts,
      text,
      details: JSON.parse(details),
    };
  });
  // No event records this, so a clock that is wrong for one run retires nothing.
  for (const entry of entries) {
    if (entry.status === "active" && hasPassed(entry.details.conditions?.until, place.now)) entry.status = "fulfilled";
  }
  return query.active ? entries.filter(({ status }) => status === "active") : entries;
}

export async function countEntries(place: Place, query: EntryQuery): Promise<number> {
  const [selection, ...values] = selectionOf(place, query);
  const [row] = await place.sql.all<{ n: number }>(
    `SELECT COUNT(*) AS n FROM (SELECT 1 ${selection}) found`,
    ...values,
  );
  return row?.n ?? 0;
}

/** Deletes the owner's entries that meet a condition, with their events. */
export async function deleteEntries(place: Place, condition: string, ...values: Value[]): Promise<void> {
  const { sql, owner } = place;
  await dropScratch(place);
  const rows = await sql.all<{ serial: number }>(
    `DELETE FROM cc_entries WHERE owner + 0 = ? AND ${condition} RETURNING serial`,
    ...[owner, ...values],
  );
  await sql.run(`DELETE FROM cc_events WHERE entry ${IN_NUMBERS}`, keysOf(rows.map(({ serial }) => serial)));
}
