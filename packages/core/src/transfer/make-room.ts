// An import takes a session's place, and loses nothing of it.
import type { Entry, SessionWriter } from "@cc/context-store";

/** As much of an import as tells whether it has all that a session holds. */
interface Incoming {
  turns: readonly { text: string }[];
  entries: readonly { id: string; events: readonly { action: string; at: string }[] }[];
}

export interface PreparedImport extends Incoming {
  write(stored: SessionWriter): Promise<void>;
}

export interface Room {
  /** The ended session that holds what was there. */
  kept?: string;
  guards: Entry[];
}

async function holdsMore(stored: SessionWriter, session: string, { turns, entries }: Incoming): Promise<boolean> {
  const held = (await stored.turns({ all: true })).filter(({ text }) => text);
  const texts = new Set(turns.map(({ text }) => text));
  if (held.length > turns.length || held.some(({ text }) => !texts.has(text))) return true;
  const known = new Set(entries.flatMap(({ id, events }) => events.map(({ action, at }) => `${id} ${action} ${at}`)));
  const own = await stored.entries();
  const ids = new Map(own.map(({ key, id }) => [key, id]));
  // What the offline judge made of these turns comes back with them.
  return (await stored.events(own)).some(
    ({ entry, action, at, judge, source }) =>
      !(judge === "offline" && source?.session === session && action !== "kept") &&
      !known.has(`${ids.get(entry)} ${action} ${at}`),
  );
}

/** Empties a session, or moves it aside if it has moved on since the export. */
export async function makeRoom(stored: SessionWriter, session: string, incoming: Incoming): Promise<Room> {
  const rules = await stored.entries({ kind: "rule", active: true });
  const guards = rules.filter(({ scope, details }) => scope === "session" && details.guard);
  if (!(await holdsMore(stored, session, incoming))) {
    await stored.clear();
    return { guards };
  }
  for (let number = 1; ; number++) {
    const kept = `${session.slice(0, 480)}-before-import${number > 1 ? `-${number}` : ""}`;
    if (await stored.moveTo(kept)) return { kept, guards };
  }
}

/** Only the user lifts a guard, and an agent can import. */
export async function keepGuards(stored: SessionWriter, { guards }: Room): Promise<void> {
  for (const { id, kind, text, origin, at, details } of guards) {
    const [imported] = await stored.entries({ id });
    const same = JSON.stringify(imported?.details.guard) === JSON.stringify(details.guard);
    if (same && imported?.kind === kind && imported.status === "active" && imported.scope === "session") continue;
    if (imported) await stored.removeEntry(imported);
    await stored.addEvent(await stored.addEntry({ id, kind, text, origin, at, details }), { action: "added", at });
  }
}
