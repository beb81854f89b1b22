import { type CorpusCounts, rarity } from "@cc/tfidf/internal";
import { closenessTo } from "../embeddings/closeness.js";
import type { Runtime } from "../runtime.js";
import { expandQuery } from "./expand-query.js";
import { type Passage, passageOf } from "./passage.js";

/** What each kind of evidence is worth at its strongest. */
const WORTH = { words: 0.6, topics: 0.7, meaning: 0.8 };
/** The best text counts as fully relevant only if it covers this much of the query. */
const GOOD_COVERAGE = 0.4;

function relativeToBest(scores: readonly number[]): number[] {
  const best = scores.reduce((most, score) => Math.max(most, score), GOOD_COVERAGE);
  return scores.map((score) => score / best);
}

/** How much of the query each passage covers. An aspect counts less when many passages have it, and not if none does. */
function coverage(aspects: readonly { weight: number; strengths: number[] }[], size: number): number[] {
  const sums = new Array<number>(size).fill(0);
  let total = 0;
  for (const { weight, strengths } of aspects) {
    const spread = strengths.reduce((sum, strength) => sum + strength, 0);
    const worth = weight * Math.log(1 + size / Math.max(1, spread));
    total += spread > 0 ? worth : worth / 4;
    for (const [at, strength] of strengths.entries()) sums[at] = (sums[at] ?? 0) + worth * strength;
  }
  return relativeToBest(sums.map((sum) => sum / (total || 1)));
}

function byWords(query: string, passages: readonly Passage[], corpus: CorpusCounts): number[] {
  const aspects = expandQuery(query)
    .slice(0, 64)
    .map(({ term, variants }) => {
      const weights = new Map(variants.toReversed().flatMap((it) => (it.loose ? [] : [[it.term, it.weight] as const])));
      const strengths = passages.map(({ counts }) => {
        let best = 0;
        if (counts.size < weights.size) for (const held of counts.keys()) best = Math.max(best, weights.get(held) ?? 0);
        else for (const [sought, weight] of weights) if (counts.has(sought)) best = Math.max(best, weight);
        return best;
      });
      return { weight: Math.sqrt(rarity(term, corpus)), strengths };
    });
  return coverage(aspects, passages.length);
}

function byTopics(query: string, passages: readonly Passage[]): number[] {
  const aspects = Array.from(passageOf(query).topics(), ([topic, weight]) => {
    return { weight, strengths: passages.map((passage) => passage.topics().get(topic) ?? 0) };
  });
  return coverage(aspects, passages.length);
}

async function byMeaning({ vectors }: Runtime, query: string, texts: readonly string[]): Promise<number[]> {
  const [asked] = (await vectors?.embed([query]))?.vectors ?? [];
  if (!vectors || !asked) return [];
  return closenessTo(asked, (await vectors.embed(texts)).vectors).map(({ score }) => score);
}

/**
 * How much each text has to do with a query, from 0 (nothing) to 1. Shared words count, and so does a shared topic,
 * since a peanut allergy bears on where to eat. `corpus` has the counts of the query's search terms.
 */
export async function relevanceTo(
  runtime: Runtime,
  query: string,
  texts: readonly string[],
  corpus: CorpusCounts,
): Promise<number[]> {
  const passages = texts.map(passageOf);
  const words = byWords(query, passages, corpus);
  const topics = byTopics(query, passages);
  const meaning = await byMeaning(runtime, query, texts);
  const doubt = (worth: number, score = 0) => 1 - worth * score;
  return texts.map(
    (_, at) => 1 - doubt(WORTH.words, words[at]) * doubt(WORTH.topics, topics[at]) * doubt(WORTH.meaning, meaning[at]),
  );
}
