import { CcError } from "@cc/base";
import type { Entry, SessionWriter, Turn } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { capture } from "../reconcile/capture.js";
import { isPinned } from "../reconcile/reading.js";
import type { Runtime } from "../runtime.js";
import { type PreparedMessage, prepareMessage } from "./prepare-message.js";

/** Older prompts were typed before anyone asked for an LLM to see them. */
const WINDOW_MS = 24 * 3_600_000;
const BATCH = 20;
const MOST_FAILURES = 3;

const overlaps = (entry: Entry, { text }: Statement) => entry.text.includes(text) || text.includes(entry.text);

/** Applies the LLM's verdict where it differs from the offline one. Entries that have a history since stay as they are. */
async function revise(runtime: Runtime, stored: SessionWriter, turn: Turn, message: PreparedMessage): Promise<void> {
  const entries = await stored.entries({ addresses: [turn.address] });
  const events = await stored.events(entries);
  const replacers = new Set((await stored.entries({ kind: "rule", active: false })).map(({ by }) => by));
  const untouched = (entry: Entry) =>
    entry.kind !== "goal" &&
    !replacers.has(entry.id) &&
    events.every(({ entry: key, source }) => key !== entry.key || source?.address === turn.address);

  const statements: Statement[] = [];
  for (const statement of message.classification.statements) {
    const held = entries.filter((entry) => overlaps(entry, statement));
    const withdraws = statement.sure && (statement.kind === "withdrawal" || statement.kind === "proceed");
    const differs = withdraws || isPinned(statement) !== held.some(({ kind }) => kind !== "remark");
    if (!differs || held.length === 0 || !held.every(untouched)) continue;
    for (const entry of held) await stored.removeEntry(entry);
    statements.push(statement);
  }
  const classification = { ...message.classification, statements };
  await capture({
    ...message,
    classification,
    runtime,
    stored,
    turn,
    corpus: await stored.corpus(message.terms.keys()),
  });
}

export async function reviewPending(runtime: Runtime, user: string): Promise<number> {
  const pendingSince = new Date(runtime.now().getTime() - WINDOW_MS).toISOString();
  const turns = await runtime.store.read({ session: "", user }, (it) => it.turns({ pendingSince, limit: BATCH }));
  const failures: string[] = [];
  let reviewed = 0;
  for (const turn of turns) {
    const message = await prepareMessage(runtime, turn);
    const { fallback } = message.classification;
    if (fallback) {
      // One failure may be the message's fault, and must not hold up the others. Several mean that the LLM is down.
      failures.push(fallback);
      if (failures.length >= MOST_FAILURES) break;
      continue;
    }
    await runtime.store.write({ session: turn.session, user }, async (stored) => {
      const [current] = await stored.turns({ addresses: [turn.address] });
      if (!current?.pending || current.text !== turn.text) return;
      if (message.classification.source === "llm") await revise(runtime, stored, turn, message);
      await stored.markReviewed(turn.address);
    });
    reviewed++;
  }
  if (reviewed === 0 && failures[0]) throw new CcError("LLM_FAILED", failures[0]);
  return reviewed;
}
