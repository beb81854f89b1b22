import { addressOf, rangeOf, SPAN } from "../address.js";
import { IN_NUMBERS, keysOf, type Value } from "../drivers/driver.js";
import type { Address, NewTurn, Turn } from "../records.js";
import type { TurnQuery } from "../types.js";
import { encodeTerms, indexTurn } from "./search-index.js";
import { type Place, touchSession } from "./sessions.js";

type TurnRow = Omit<Turn, "turn" | "intents" | "pending"> & { intents: string; pending: number };

const PENDING = [false, true, "history"] as const;

export async function addTurn(place: Place, turn: NewTurn): Promise<Turn> {
  const number = (await touchSession(place, 1)) - 1;
  const address = addressOf(place.session, number);
  const encoded = encodeTerms(turn);
  await place.sql.run(
    "INSERT INTO cc_turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    ...[address, place.owner, place.session, turn.role, turn.at, turn.messageId, turn.speaker],
    ...[JSON.stringify(turn.intents), turn.fingerprint, PENDING.indexOf(turn.pending), turn.text, encoded],
  );
  if (turn.text) await indexTurn(place, address, encoded);
  return { ...turn, address, session: place.ref.session, turn: number };
}

function filterOf({ owner, session }: Place, query: TurnQuery): [string, ...Value[]] {
  const { first, last } = rangeOf(session);
  if ("addresses" in query) {
    return [
      `t.address ${IN_NUMBERS} AND t.owner = ? AND t.text <> '' ORDER BY t.address`,
      keysOf(query.addresses),
      owner,
    ];
  }
  if ("messageId" in query) return ["t.session = ? AND t.message_id = ?", session, query.messageId];
  if ("pendingSince" in query) {
    const filter = "t.pending = 1 AND t.owner = ? AND t.at >= ? ORDER BY t.at, t.address LIMIT ?";
    return [filter, owner, query.pendingSince, query.limit];
  }
  if ("unreviewedSince" in query) {
    const filter = "t.address BETWEEN ? AND ? AND t.pending > 0 AND t.at >= ? ORDER BY t.address LIMIT ?";
    return [filter, first, last, query.unreviewedSince, query.limit];
  }
  if ("all" in query) return ["t.address BETWEEN ? AND ? ORDER BY t.address", first, last];
  return [
    `t.address BETWEEN ? AND ? AND t.text <> '' AND t.role = COALESCE(?, t.role) AND instr(t.text, ?) > 0
     ORDER BY t.address DESC LIMIT ?`,
    ...[first, last, query.role ?? null, query.containing ?? "", query.last],
  ];
}

export async function readTurns(place: Place, query: TurnQuery): Promise<Turn[]> {
  const [filter, ...values] = filterOf(place, query);
  const rows = await place.sql.all<TurnRow>(
    `SELECT t.address, (SELECT name FROM cc_sessions WHERE id = t.session) AS session, t.role, t.text, t.at,
     t.message_id AS "messageId", t.speaker, t.intents, t.fingerprint, t.pending FROM cc_turns t WHERE ${filter}`,
    ...values,
  );
  return rows.map((row) => ({
    address: row.address,
    session: row.session,
    role: row.role,
    text: row.text,
    at: row.at,
    messageId: row.messageId,
    speaker: row.speaker,
    fingerprint: row.fingerprint,
    turn: row.address % SPAN,
    intents: JSON.parse(row.intents),
    pending: PENDING[row.pending] ?? false,
  }));
}

export async function readFingerprints({ sql, session }: Place, limit: number) {
  const { first, last } = rangeOf(session);
  const rows = await sql.all<Pick<Turn, "address" | "role" | "fingerprint">>(
    `SELECT address, role, fingerprint FROM cc_turns WHERE address BETWEEN ? AND ? AND role IN ('user', 'assistant')
     ORDER BY address DESC LIMIT ?`,
    ...[first, last, limit],
  );
  return rows.map(({ address, role, fingerprint }) => ({ turn: address % SPAN, role, fingerprint })).reverse();
}

export function markReviewed({ sql, owner }: Place, address: Address, intents?: string[]): Promise<void> {
  return sql.run(
    "UPDATE cc_turns SET pending = 0, intents = COALESCE(?, intents) WHERE address = ? AND owner = ?",
    ...[intents ? JSON.stringify(intents) : null, address, owner],
  );
}
