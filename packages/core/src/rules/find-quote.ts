import type { Turn } from "@cc/context-store";
import { cutsMeaning, quotePattern } from "@cc/intent/relate";
import { searchTerms } from "@cc/tfidf/internal";
import { ownProse } from "../observe/prose-of.js";
import type { SessionScope } from "../runtime.js";

const RECENT_TURNS = 200;

export interface Quote {
  /** The words as the user wrote them. */
  text: string;
  turn: Turn;
}

/** The latest turn in which the user said these words. What they only pasted does not count, nor do words cut off from a "not" or a condition. */
export async function findQuote({ runtime, ref }: SessionScope, quote: string): Promise<Quote | undefined> {
  const pattern = quotePattern(quote);
  if (!pattern) return undefined;
  const turns = await runtime.store.read(ref, async (stored) => {
    const postings = await stored.postings(searchTerms(quote).slice(0, 12), { reach: "current", limit: RECENT_TURNS });
    const [rarest = []] = [...postings.values()].filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
    const indexed = await stored.turns({ addresses: rarest.map(({ address }) => address) });
    return [...(await stored.turns({ last: RECENT_TURNS, role: "user" })), ...indexed.reverse()];
  });
  for (const turn of turns.filter(({ role, text }) => role === "user" && pattern.test(text))) {
    for (const prose of await ownProse(turn.text)) {
      const { 0: found, index = 0 } = pattern.exec(prose) ?? {};
      if (!found || cutsMeaning(prose, index, index + found.length)) continue;
      return { text: found.toLowerCase() === `${quote}.`.toLowerCase() ? found.slice(0, -1) : found, turn };
    }
  }
  return undefined;
}
