import { SPAN } from "../address.js";
import type { Sql, Value } from "../drivers/driver.js";
import type { SessionInfo } from "../records.js";
import type { SessionFilter, SessionRef } from "../types.js";

/** Stands for the key of an owner or session that does not exist, and matches no row. */
export const NONE = -1;

/** A session inside one transaction. `owner` and `session` change from `NONE` when a write creates them. */
export interface Place {
  sql: Sql;
  namespace: string;
  ref: SessionRef;
  now: string;
  owner: number;
  session: number;
  /** Is noted on a session when it is made or gets a turn. */
  worktree?: string;
}

const INFO = `s.name AS id, s.created_at AS "createdAt", s.updated_at AS "updatedAt", s.ended, s.turns, s.host`;
const OWNED = "cc_owners o JOIN cc_sessions s ON s.owner = o.id WHERE o.namespace = ?";
/** How many of the latest active sessions may be the previous one. */
const CANDIDATES = 200;
const NEXT_ACTIVITY = "(SELECT COALESCE(MAX(activity), 0) + 1 FROM cc_sessions WHERE owner = ?)";

type InfoRow = Omit<SessionInfo, "ended" | "host"> & { ended: number; host: string | null };
const toInfo = ({ host, ...row }: InfoRow): SessionInfo => ({ ...row, ended: row.ended === 1, ...(host && { host }) });

export const ownerName = ({ user, session }: { user?: string; session?: string }): string =>
  user === undefined ? `s:${session}` : `u:${user}`;

export async function findPlace(sql: Sql, namespace: string, ref: SessionRef, now: string): Promise<Place> {
  const [row] = await sql.all<{ owner: number; session: number | null }>(
    `SELECT o.id AS owner, s.id AS session FROM cc_owners o LEFT JOIN cc_sessions s ON s.owner = o.id AND s.name = ?
     WHERE o.namespace = ? AND o.name = ?`,
    ref.session,
    namespace,
    ownerName(ref),
  );
  return { sql, namespace, ref, now, owner: row?.owner ?? NONE, session: row?.session ?? NONE };
}

export async function ensureOwner(place: Place): Promise<void> {
  if (place.owner !== NONE) return;
  const [row] = await place.sql.all<{ id: number }>(
    `INSERT INTO cc_owners (namespace, name) VALUES (?, ?)
     ON CONFLICT (namespace, name) DO UPDATE SET name = excluded.name RETURNING id`,
    place.namespace,
    ownerName(place.ref),
  );
  place.owner = row?.id ?? NONE;
}

/** Creates the session or makes it the latest active one. Returns its number of turns, with those `added`. */
export async function touchSession(place: Place, added = 0): Promise<number> {
  await ensureOwner(place);
  const { sql, owner, ref, now, worktree = null } = place;
  const [row] = await (place.session === NONE
    ? sql.all<{ id: number; turns: number }>(
        `INSERT INTO cc_sessions (owner, name, created_at, updated_at, activity, ended, turns, worktree)
         VALUES (?, ?, ?, ?, ${NEXT_ACTIVITY}, 0, ?, ?) RETURNING id, turns`,
        ...[owner, ref.session, now, now, owner, added, worktree],
      )
    : sql.all<{ id: number; turns: number }>(
        `UPDATE cc_sessions SET updated_at = ?, activity = ${NEXT_ACTIVITY}, ended = 0, turns = turns + ?,
         worktree = COALESCE(?, worktree) WHERE id = ? RETURNING id, turns`,
        ...[now, owner, added, added > 0 ? worktree : null, place.session],
      ));
  place.session = row?.id ?? NONE;
  return row?.turns ?? 0;
}

export async function updateSession(place: Place, fields: Partial<SessionInfo>): Promise<void> {
  if (place.session === NONE || fields.updatedAt) await touchSession(place);
  await place.sql.run(
    `UPDATE cc_sessions SET created_at = COALESCE(?, created_at), updated_at = COALESCE(?, updated_at),
     ended = COALESCE(?, ended), turns = COALESCE(?, turns), host = COALESCE(?, host) WHERE id = ?`,
    fields.createdAt ?? null,
    fields.updatedAt ?? null,
    fields.ended === undefined ? null : Number(fields.ended),
    fields.turns ?? null,
    fields.host ?? null,
    place.session,
  );
}

export async function moveSession(place: Place, id: string): Promise<boolean> {
  const { sql, namespace, ref, now } = place;
  const other = await findPlace(sql, namespace, { ...ref, session: id }, now);
  if (other.session !== NONE) return false;
  await sql.run("UPDATE cc_sessions SET name = ?, ended = 1 WHERE id = ?", id, place.session);
  place.session = NONE;
  if (ref.user === undefined) {
    await sql.run("UPDATE cc_owners SET name = ? WHERE id = ?", ownerName(other.ref), place.owner);
    place.owner = NONE;
  }
  return true;
}

export async function readInfo({ sql, session }: Place): Promise<SessionInfo | undefined> {
  return (await sql.all<InfoRow>(`SELECT ${INFO} FROM cc_sessions s WHERE s.id = ?`, session)).map(toInfo)[0];
}

/** By the time of its last message, since an import makes an old conversation the latest active. */
export async function previousSession(place: Place): Promise<SessionInfo | undefined> {
  const rows = await place.sql.all<InfoRow>(
    `SELECT ${INFO} FROM (SELECT * FROM cc_sessions WHERE owner = ? AND id <> ? AND COALESCE(worktree, ?) = ?
       ORDER BY activity DESC LIMIT ${CANDIDATES}) s
     JOIN cc_turns t ON t.address = s.id * ${SPAN} + s.turns - 1 ORDER BY t.at DESC, s.activity DESC LIMIT 1`,
    ...[place.owner, place.session, place.worktree ?? "", place.worktree ?? ""],
  );
  return rows.map(toInfo)[0];
}

export async function otherNamespaces(sql: Sql, namespace: string, user: string): Promise<string[]> {
  const rows = await sql.all<{ namespace: string }>(
    "SELECT namespace FROM cc_owners WHERE name = ? AND namespace NOT IN (?, '') ORDER BY namespace",
    ...[ownerName({ user }), namespace],
  );
  return rows.map((row) => row.namespace);
}

function sessionsOf(namespace: string, { user, ended }: SessionFilter): [string, ...Value[]] {
  const whose = user === undefined ? "o.name = ? || s.name" : "o.name = ?";
  return [`${OWNED} AND ${whose}${ended ? "" : " AND s.ended = 0"}`, namespace, ownerName({ user, session: "" })];
}

export async function listSessions(sql: Sql, namespace: string, filter: SessionFilter): Promise<SessionInfo[]> {
  const { user, limit = Number.MAX_SAFE_INTEGER, offset = 0 } = filter;
  const [from, ...values] = sessionsOf(namespace, filter);
  const order = user === undefined ? "s.updated_at DESC, s.id DESC" : "s.activity DESC";
  const page = `SELECT ${INFO} FROM ${from} ORDER BY ${order} LIMIT ? OFFSET ?`;
  return (await sql.all<InfoRow>(page, ...values, limit, offset)).map(toInfo);
}

export async function countSessions(sql: Sql, namespace: string, filter: SessionFilter): Promise<number> {
  const [from, ...values] = sessionsOf(namespace, filter);
  return (await sql.all<{ n: number }>(`SELECT COUNT(*) AS n FROM ${from}`, ...values))[0]?.n ?? 0;
}

export async function listUsers(sql: Sql, namespace: string, session?: string): Promise<(string | undefined)[]> {
  const rows = await (session === undefined
    ? sql.all<{ name: string }>("SELECT name FROM cc_owners WHERE namespace = ?", namespace)
    : sql.all<{ name: string }>(`SELECT o.name FROM ${OWNED} AND s.name = ?`, namespace, session));
  return [...new Set(rows.map(({ name }) => (name.startsWith("u:") ? name.slice(2) : undefined)))].sort();
}
