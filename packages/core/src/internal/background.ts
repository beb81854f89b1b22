import { hashText } from "@cc/base";
import { runtimeOf, scopeOf } from "../handles.js";
import type { ObserveOptions } from "../observe/observe.js";
import type { Memory, Message, Observation, Session } from "../types.js";

const CORPUS_SESSION = "imported-corpus";

/** Observes a batch in one transaction. */
export async function observeMany(
  session: Session,
  messages: readonly Message[],
  options: Partial<ObserveOptions> = {},
): Promise<Observation[]> {
  return (await import("../observe/observe.js")).observe(scopeOf(session), messages, { review: false, ...options });
}

/** Observes the prompts that hooks could not store. Returns how many there were. */
export async function drainQueue(cc: Memory): Promise<number> {
  return (await import("../observe/observe.js")).observeQueued(runtimeOf(cc));
}

/** Has the configured LLM review recent prompts that only the offline classifier saw. Returns how many it did. */
export async function reviewPending(cc: Memory, user: string): Promise<number> {
  return (await import("../review/review.js")).reviewPending(runtimeOf(cc), user);
}

/** What the user has yet to hear about the upgrade of their database. It is returned once. */
export async function takeUpgradeNotice(cc: Memory, user: string | undefined): Promise<string | undefined> {
  const { values } = runtimeOf(cc).store;
  const count = await values.get(`demoted:${user}`);
  if (count === undefined) return undefined;
  await values.set(`demoted:${user}`, undefined);
  const rules =
    count === "1"
      ? "1 personal rule that came from repetition alone is now a suggestion"
      : `${count} personal rules that came from repetition alone are now suggestions`;
  return `${rules}. "ccx rule suggestions" lists them, and "ccx rule keep ID" puts one back in force.`;
}

/**
 * Adds texts to a user's keyword corpus, unless a turn already holds them. Returns how many it added.
 * They become the turns of an ended session, so that they can be found, exported and forgotten like any other.
 */
export async function addToCorpus(cc: Memory, user: string | undefined, texts: readonly string[]): Promise<number> {
  const { store } = runtimeOf(cc);
  const known = new Set<string>();
  for (const { id } of await cc.sessions({ user, ended: true })) {
    for (const { text } of await store.read({ session: id, user }, (it) => it.turns({ all: true }))) known.add(text);
  }
  const messages = texts
    .filter((text) => text.trim() !== "" && !known.has(text))
    .map((text): Message => ({ role: "system", text, id: `${hashText(text)}.${text.length}` }));
  if (messages.length === 0) return 0;
  const session = cc.session(CORPUS_SESSION, { user });
  const observed = await observeMany(session, messages);
  await session.end();
  return observed.filter(({ duplicate }) => !duplicate).length;
}
