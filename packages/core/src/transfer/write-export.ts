import type { Address, SessionWriter } from "@cc/context-store";
import type { StoredEntry, StoredSession } from "./format.js";

/** Empties a session and gives it an export's turns. */
export async function writeTurns(stored: SessionWriter, { turns }: StoredSession): Promise<void> {
  await stored.clear();
  await stored.update({});
  for (const { id, ...turn } of turns) await stored.addTurn({ ...turn, messageId: id, pending: false });
}

interface Target {
  /** The entries belong to the user and to no session. */
  detached?: boolean;
  /** Finds a turn of another session, if that came along. */
  elsewhere?(session: string, turn: number): Address | undefined;
}

export async function writeEntries(stored: SessionWriter, entries: readonly StoredEntry[], target: Target = {}) {
  const { detached, elsewhere } = target;
  const here = (turn: number | null) => (turn === null || detached ? undefined : stored.address(turn));
  for (const { turn, events, ...fields } of entries) {
    const [twin] = fields.kind === "rule" ? await stored.entries({ from: "personal", id: fields.id }) : [];
    if (detached && twin?.session === null) await stored.removeEntry(twin);
    let entry = await stored.addEntry(fields, { address: here(turn), detached });
    for (const { session, turn: causeTurn, quote, ...event } of events) {
      // A copy of a session must not make a second personal rule, which would outlive the first one's withdrawal.
      if (event.action === "kept" && !detached && twin?.text === fields.text) continue;
      const cause = (session && causeTurn !== null ? elsewhere?.(session, causeTurn) : here(causeTurn)) ?? null;
      entry = await stored.addEvent(entry, { ...event, cause, quote: cause === null ? null : quote });
    }
  }
}
