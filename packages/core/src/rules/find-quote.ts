import type { Turn } from "@cc/context-store";
import { searchTerms } from "@cc/tfidf/internal";
import { proseOf } from "../observe/prose-of.js";
import type { SessionScope } from "../runtime.js";

const RECENT_TURNS = 200;

export interface Quote {
  /** The words as the user wrote them. */
  text: string;
  turn: Turn;
}

/** Models tidy up what they quote, so case, spacing, the kind of apostrophe and the closing mark may differ. */
function patternOf(quote: string): RegExp | undefined {
  const bare = quote.replace(/^["“「'](.*)["”」']$/s, "$1").replace(/[.!。！]$/, "");
  const source = bare
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/\s+/g, "\\s+")
    .replace(/['’]/g, "['’]");
  if (source === "") return undefined;
  return new RegExp(`${/^\w/.test(bare) ? "\\b" : ""}${source}${/\w$/.test(bare) ? "\\b" : ""}[.!。！]?`, "i");
}

/** The latest turn in which the user said these words. What they only pasted does not count. */
export async function findQuote({ runtime, ref }: SessionScope, quote: string): Promise<Quote | undefined> {
  const pattern = patternOf(quote);
  if (!pattern) return undefined;
  const turns = await runtime.store.read(ref, async (stored) => {
    const postings = await stored.postings(searchTerms(quote).slice(0, 12), { reach: "current", limit: RECENT_TURNS });
    const [rarest = []] = [...postings.values()].filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
    const indexed = await stored.turns({ addresses: rarest.map(({ address }) => address) });
    return [...(await stored.turns({ last: RECENT_TURNS, role: "user" })), ...indexed.reverse()];
  });
  for (const turn of turns.filter(({ role, text }) => role === "user" && pattern.test(text))) {
    for (const prose of await proseOf(turn.text)) {
      const found = pattern.exec(prose)?.[0];
      if (found) return { text: found.toLowerCase() === `${quote}.`.toLowerCase() ? found.slice(0, -1) : found, turn };
    }
  }
  return undefined;
}
