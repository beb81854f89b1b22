import type { Address, Entry, SessionWriter } from "@cc/context-store";
import type { StoredEntry, StoredSession } from "./format.js";

/** Gives an empty session an export's turns. */
export async function writeTurns(stored: SessionWriter, { turns }: StoredSession): Promise<void> {
  await stored.update({});
  for (const { id, ...turn } of turns) await stored.addTurn({ ...turn, messageId: id, pending: false });
}

interface Target {
  /** The entries belong to the user and to no session. */
  detached?: boolean;
  /** Finds a turn of another session, if that came along. Only the export of a project has this. */
  elsewhere?(session: string, turn: number): Address | undefined;
}

/** The personal rule that the user already has, in force or not, of which this entry is a copy. */
async function twinOf(stored: SessionWriter, { id, text, events }: StoredEntry): Promise<Entry | undefined> {
  if (!events.some(({ action }) => action === "kept")) return undefined;
  return (await stored.entries({ from: "personal", id })).find((rule) => rule.text === text);
}

export async function writeEntries(stored: SessionWriter, entries: readonly StoredEntry[], target: Target = {}) {
  const { detached, elsewhere } = target;
  const here = (turn: number | null) => (turn === null || detached ? undefined : stored.address(turn));

  async function replay(start: Entry, events: StoredEntry["events"]): Promise<void> {
    let entry = start;
    for (const { session, turn, quote, ...event } of events) {
      const cause = (session && turn !== null ? elsewhere?.(session, turn) : here(turn)) ?? null;
      entry = await stored.addEvent(entry, { ...event, cause, quote: cause === null ? null : quote });
    }
  }

  for (const entry of entries) {
    const { turn, events, ...fields } = entry;
    const address = here(turn);
    const twin = await twinOf(stored, entry);
    if (!twin) {
      await replay(await stored.addEntry(fields, { address, detached }), events);
      continue;
    }
    // A second rule would outlive the first one's withdrawal, so the copy only says it again.
    const again = { kind: "remark", tier: "turn", lasting: 0, details: { repeatOf: twin.id } } as const;
    if (address !== undefined) await stored.addEntry({ ...fields, ...again, id: `m${twin.id}` }, { address });
    // An agent can import a session, so only a project's export brings later changes to a personal rule.
    const last = (await stored.events([twin])).findLast(({ action }) => action !== "repeated")?.at ?? twin.at;
    if (elsewhere)
      await replay(
        twin,
        events.filter(({ at, action }) => at > last && action !== "repeated"),
      );
  }
}
