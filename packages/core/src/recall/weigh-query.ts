import type { SessionReader } from "@cc/context-store";
import { type CorpusCounts, density, rarity } from "@cc/tfidf/internal";
import { type Concept, canComplete, expandQuery, type Variant, WEIGHTS } from "./expand-query.js";
import type { Passage } from "./passage.js";
import { speakerTerm } from "./turn-terms.js";

/** A query, fitted to what there is to search. */
export interface WeighedQuery {
  /** Only the variants that occur somewhere. Each weight now includes the term's rarity. */
  concepts: Concept[];
  /** The terms of the speakers whom the query names. */
  speakers: string[];
  corpus: CorpusCounts;
}

const MOST_READ = 200;
const MOST_CONCEPTS = 32;
const MOST_VARIANTS = 16;
/** In a conversation, a speaker's name in the text is mostly the other one addressing them. */
const MENTION = 0.15;

/** The counts of the turns, the passages and the completions as those of one corpus. */
function combine(turns: CorpusCounts, terms: readonly string[], passages: readonly Passage[]) {
  const corpus = { ...turns, frequencies: new Map(turns.frequencies) };
  for (const { counts, length } of passages) {
    corpus.documents++;
    corpus.length += length;
    for (const term of terms)
      if (counts.has(term)) corpus.frequencies.set(term, (corpus.frequencies.get(term) ?? 0) + 1);
  }
  return corpus;
}

/** `passages` are searched beside the turns. */
export async function weighQuery(
  stored: SessionReader,
  query: string,
  passages: readonly Passage[] = [],
): Promise<WeighedQuery> {
  const asked = expandQuery(query).slice(0, MOST_READ);
  const terms = [...new Set(asked.flatMap(({ variants }) => variants.map(({ term }) => term)))];
  const names = asked.map(({ term }) => speakerTerm(term));
  const corpus = combine(await stored.corpus([...terms, ...names]), terms, passages);
  const stems = asked.map(({ term }) => term).filter(canComplete);
  const completions = stems.length > 0 ? [...(await stored.completions(stems))] : [];
  for (const [term, frequency] of completions)
    if (!corpus.frequencies.has(term)) corpus.frequencies.set(term, frequency);
  const occurs = (term: string) => corpus.frequencies.has(term);

  const concepts = asked.flatMap(({ term, variants }): Concept | [] => {
    const longer = completions
      .filter(([other]) => canComplete(term) && other.startsWith(term) && !stems.includes(other))
      .map(([other]): Variant => ({ term: other, weight: WEIGHTS.longer }));
    const speaker: Variant = { term: speakerTerm(term), weight: 1 };
    const share = occurs(speaker.term) ? MENTION : 1;
    // A rare stand-in for a common word says no more than that word.
    const weigh = (other: string) => share * Math.min(rarity(other, corpus), rarity(term, corpus));
    const found = [...variants, ...longer, speaker]
      .filter((variant) => occurs(variant.term))
      .map((variant) => ({ ...variant, weight: variant.weight * weigh(variant.term) }))
      .sort((a, b) => b.weight - a.weight);
    const distinct = found.filter((variant, at) => found.findIndex((other) => other.term === variant.term) === at);
    return found.length > 0 ? { term, variants: distinct.slice(0, MOST_VARIANTS) } : [];
  });
  const strength = ({ variants }: Concept) => variants[0]?.weight ?? 0;
  concepts.sort((a, b) => strength(b) - strength(a));
  return { concepts: concepts.slice(0, MOST_CONCEPTS), speakers: names.filter(occurs), corpus };
}

/** BM25, in which each concept counts once, by its best variant. 0 unless something matches more than loosely. */
export function scorePassage({ concepts, corpus }: WeighedQuery, { counts, length }: Passage): number {
  let score = 0;
  let matches = false;
  for (const { variants } of concepts) {
    const found = variants.filter(({ term }) => counts.has(term));
    score += Math.max(0, ...found.map(({ term, weight }) => weight * density(counts.get(term) ?? 0, length, corpus)));
    matches ||= found.some(({ loose }) => !loose);
  }
  return matches ? score : 0;
}
