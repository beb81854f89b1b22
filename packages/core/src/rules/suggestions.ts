import { type Entry, type SessionReader, worthOf } from "@cc/context-store";
import { SUGGESTIONS } from "../arguments.js";
import type { SessionScope } from "../runtime.js";
import type { Suggestion } from "../types.js";
import { checkArguments } from "../validate.js";

const HALF_LIFE_MS = 30 * 86_400_000;

/** The best `limit` suggestions and some of the newest, best first. Being said lately counts for up to a third more. */
export async function readSuggestions(stored: SessionReader, limit: number, now: Date) {
  const open = { from: "user", suggestions: "open", limit } as const;
  const best = await stored.entries({ ...open, order: "worth" });
  const newest =
    best.length < limit ? [] : await stored.entries({ ...open, order: "newest", limit: Math.ceil(limit / 3) });
  const lately = ({ at }: Entry) => 1 + 0.5 ** (Math.max(0, now.getTime() - Date.parse(at)) / HALF_LIFE_MS) / 3;
  const ranked = [...best, ...newest]
    .map((entry) => ({ entry, worth: worthOf(entry) * lately(entry) }))
    .sort((a, b) => b.worth - a.worth || b.entry.key - a.entry.key);
  // A fork or an imported copy holds the same words as its original.
  const seen = new Set<string>();
  return ranked.filter(({ entry }) => !seen.has(entry.text) && seen.add(entry.text));
}

/** The suggestions from instruction files, settled or not. Only the user's list shows them. */
export async function readImported(stored: SessionReader): Promise<Entry[]> {
  return (await stored.entries({ from: "user", kind: "remark", unsourced: true })).filter(
    ({ details }) => details.file,
  );
}

export const isOpen = ({ kind, status, verdict }: Entry) =>
  kind === "remark" && status === "active" && verdict !== "dismissed";

export async function listSuggestions({ runtime, ref }: SessionScope, options: { limit?: number } = {}) {
  const { limit = 50 } = checkArguments("The options", options, SUGGESTIONS);
  return runtime.store.read(ref, async (stored): Promise<Suggestion[]> => {
    const entries = (await readSuggestions(stored, Math.max(limit, 200), runtime.now())).slice(0, limit);
    const events = await stored.events(entries.map(({ entry }) => entry));
    const spoken = entries.map(({ entry }) => {
      const repeats = events.filter((event) => event.entry === entry.key && event.action === "repeated");
      const said = [entry, ...repeats].flatMap(({ source, at }) =>
        source ? { session: source.session, turn: source.turn, at } : [],
      );
      return { id: entry.id, text: entry.text, times: Math.max(1, said.length), said };
    });
    const imported = (await readImported(stored)).filter(isOpen).map(({ id, text, details: { file, conditions } }) => ({
      ...{ id, text, times: 1, said: [], file },
      ...(conditions?.for && { for: conditions.for }),
    }));
    // Neither kind may hide the other.
    return [...spoken.slice(0, Math.max(Math.ceil(limit / 2), limit - imported.length)), ...imported].slice(0, limit);
  });
}
