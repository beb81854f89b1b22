import { type CorpusCounts, expandQuery, passageOf, rarity } from "@cc/tfidf/internal";
import { closenessTo } from "../embeddings/closeness.js";
import type { Runtime } from "../runtime.js";

/** What each kind of evidence is worth at its strongest. */
const WORTH = { words: 0.8, meaning: 0.8 };
/** The best text counts as fully relevant only if it covers this much of the query. */
const GOOD_COVERAGE = 0.4;
const MOST_CONCEPTS = 64;

/** How much of the query each text covers. A word counts less when many of the texts have it, or none does. */
function byWords(query: string, texts: readonly string[], corpus: CorpusCounts): number[] {
  const passages = texts.map(passageOf);
  const sums = texts.map(() => 0);
  let total = 0;
  for (const { term, variants } of expandQuery(query).slice(0, MOST_CONCEPTS)) {
    const sure = variants.filter(({ loose }) => !loose);
    const strengths = passages.map(({ counts }) => sure.find((variant) => counts.has(variant.term))?.weight ?? 0);
    const holders = strengths.reduce((sum, strength) => sum + strength, 0);
    const worth = Math.sqrt(rarity(term, corpus)) * Math.log(1 + texts.length / Math.max(1, holders));
    total += holders > 0 ? worth : worth / 4;
    for (const [at, strength] of strengths.entries()) sums[at] = (sums[at] ?? 0) + worth * strength;
  }
  const best = sums.reduce((most, sum) => Math.max(most, sum), GOOD_COVERAGE * total);
  return sums.map((sum) => sum / (best || 1));
}

async function byMeaning({ vectors }: Runtime, query: string, texts: readonly string[]): Promise<number[]> {
  const [asked] = (await vectors?.embed([query]))?.vectors ?? [];
  if (!vectors || !asked) return [];
  return closenessTo(asked, (await vectors.embed(texts)).vectors).map(({ score }) => score);
}

/** How much each text has to do with a query, from 0 to 1. `corpus` has the counts of the query's search terms. */
export async function relevanceTo(
  runtime: Runtime,
  query: string,
  texts: readonly string[],
  corpus: CorpusCounts,
): Promise<number[]> {
  const meaning = await byMeaning(runtime, query, texts);
  return byWords(query, texts, corpus).map(
    (words, at) => 1 - (1 - WORTH.words * words) * (1 - WORTH.meaning * (meaning[at] ?? 0)),
  );
}
