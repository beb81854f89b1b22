import { type CorpusCounts, rarity, searchTerms } from "@cc/tfidf/internal";
import type { Runtime } from "../runtime.js";

/** How much each text has to do with a query, from 0 (nothing) to 1. */
export async function relevanceTo(_runtime: Runtime, query: string, texts: readonly string[], corpus: CorpusCounts) {
  const asked = new Set(searchTerms(query));
  const sums = texts.map((text) =>
    [...new Set(searchTerms(text))].reduce((sum, term) => sum + (asked.has(term) ? rarity(term, corpus) : 0), 0),
  );
  const best = sums.reduce((a, b) => Math.max(a, b), 1e-9);
  return sums.map((sum) => sum / best);
}
