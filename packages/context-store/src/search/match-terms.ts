import {
  type Concept,
  type CorpusCounts,
  density,
  expandQuery,
  type Passage,
  passageOf,
  rarity,
  type Variant,
} from "@cc/tfidf/internal";
import type { Address } from "../records.js";
import { type IndexedTerm, readIndex, speakerTerm } from "../tables/search-index.js";
import type { Place } from "../tables/sessions.js";
import type { Reach } from "../types.js";

/** How well a turn or a text matches one concept of a query. */
export interface Match {
  address: Address;
  score: number;
  loose?: boolean;
}

export interface Matches {
  /** One list for each concept. */
  turns: Match[][];
  /** BM25, in the order of the texts. 0 unless something matches more than loosely. */
  texts: number[];
  /** The terms of the speakers whom the query names. */
  speakers: string[];
}

const MOST_CONCEPTS = 64;
/** Postings read for a search, however many turns there are. */
const DEPTH = 2400;
const LEAST_PER_TERM = 40;
/** The part of the depth that is spent on looking up old turns one by one. */
const PROBED_SHARE = 1 / 3;
/** In a conversation, a speaker's name in the text is mostly the other one addressing them. */
const MENTION = 0.15;

/** The variants that occur somewhere, with their rarity in their weight. */
function weigh({ term, variants, longer }: Concept, corpus: CorpusCounts): Variant[] {
  const known = corpus.frequencies;
  const completions = longer ? [...known.keys()].filter((other) => other !== term && other.startsWith(term)) : [];
  const speaker = speakerTerm(term);
  const share = known.has(speaker) ? MENTION : 1;
  return [...variants, ...completions.map((term) => ({ term, weight: longer ?? 0 })), { term: speaker, weight: 1 }]
    .filter((variant) => known.has(variant.term))
    .map((variant) => {
      // A rare stand-in for a common word says no more than that word.
      const worth = Math.min(rarity(variant.term, corpus), rarity(term, corpus));
      return { ...variant, weight: variant.weight * share * worth };
    });
}

/** Counts the passages as documents too, with the terms that only they hold. */
function withPassages(corpus: CorpusCounts, concepts: readonly Concept[], passages: readonly Passage[]): CorpusCounts {
  const frequencies = new Map(corpus.frequencies);
  const terms = new Set(concepts.flatMap(({ variants }) => variants.map(({ term }) => term)));
  const beginnings = concepts.flatMap(({ term, longer }) => (longer ? term : []));
  for (const { counts } of passages) {
    for (const term of counts.keys()) {
      if (terms.has(term) || beginnings.some((start) => term.startsWith(start)))
        frequencies.set(term, (frequencies.get(term) ?? 0) + 1);
    }
  }
  const length = passages.reduce((sum, passage) => sum + passage.length, corpus.length);
  return { documents: corpus.documents + passages.length, length, frequencies };
}

function scorePassage(concepts: readonly Variant[][], { counts, length }: Passage, corpus: CorpusCounts): number {
  let score = 0;
  let matches = false;
  for (const variants of concepts) {
    const found = variants.filter(({ term }) => counts.has(term));
    score += Math.max(0, ...found.map(({ term, weight }) => weight * density(counts.get(term) ?? 0, length, corpus)));
    matches ||= found.some(({ loose }) => !loose);
  }
  return matches ? score : 0;
}

function scoreTurns(concepts: readonly Variant[][], index: ReadonlyMap<string, IndexedTerm>, corpus: CorpusCounts) {
  return concepts.map((variants) => {
    const matches: Match[] = [];
    for (const { term, weight, loose } of variants) {
      for (const { address, count, length } of index.get(term)?.postings ?? []) {
        matches.push({ address, score: weight * density(count, length, corpus), loose });
      }
    }
    return matches;
  });
}

function bestBefore(matches: readonly Match[][], before: Address, limit: number): Address[] {
  const totals = new Map<Address, number>();
  for (const concept of matches) {
    for (const { address, score } of concept)
      if (address < before) totals.set(address, (totals.get(address) ?? 0) + score);
  }
  return [...totals]
    .sort((a, b) => b[1] - a[1] || b[0] - a[0])
    .slice(0, limit)
    .map(([address]) => address);
}

/**
 * Scores the turns and some other texts by BM25, as one corpus. Only the newest postings of a common term are read,
 * so the best older turns, which rarer terms found, are then looked up under it one by one.
 */
export async function matchTerms(
  place: Place,
  query: string,
  {
    reach,
    limit: wanted,
    texts,
  }: { reach: Reach; limit: number; texts: readonly string[] | Promise<readonly string[]> },
): Promise<Matches> {
  const asked = expandQuery(query).slice(0, MOST_CONCEPTS);
  if (asked.length === 0) return { turns: [], texts: (await texts).map(() => 0), speakers: [] };
  const depth = Math.max(DEPTH, 4 * wanted);
  const limit = Math.max(LEAST_PER_TERM, Math.ceil(depth / asked.length));
  const sought = new Map<string, number>();
  for (const { variants } of asked) for (const { term } of variants) sought.set(term, LEAST_PER_TERM);
  for (const { term } of asked) sought.set(term, limit).set(speakerTerm(term), Math.max(wanted, LEAST_PER_TERM));
  const beginnings = asked.flatMap(({ term, longer }) => (longer ? term : []));
  const [{ terms: index, ...totals }, others] = await Promise.all([
    readIndex(place, sought, { reach, beginnings }),
    texts,
  ]);

  const passages = others.map(passageOf);
  const frequencies = new Map(Array.from(index, ([term, { frequency }]) => [term, frequency]));
  const corpus = withPassages({ ...totals, frequencies }, asked, passages);
  const concepts = asked.map((concept) => weigh(concept, corpus));
  let turns = scoreTurns(concepts, index, corpus);

  const oldest = new Map<string, Address>();
  for (const { term } of asked) {
    const postings = index.get(term)?.postings ?? [];
    if (postings.length === limit)
      oldest.set(
        term,
        postings.reduce((least, it) => Math.min(least, it.address), Infinity),
      );
  }
  const probes = Math.ceil((depth * PROBED_SHARE) / oldest.size);
  const among = oldest.size > 0 ? bestBefore(turns, Math.max(...oldest.values()), probes) : [];
  if (among.length > 0) {
    const probed = await readIndex(place, new Map(Array.from(oldest.keys(), (term) => [term, probes])), { among });
    for (const [term, { postings }] of probed.terms) {
      index.get(term)?.postings.push(...postings.filter(({ address }) => address < (oldest.get(term) ?? 0)));
    }
    turns = scoreTurns(concepts, index, corpus);
  }
  return {
    turns,
    texts: passages.map((passage) => scorePassage(concepts, passage, corpus)),
    speakers: asked.map(({ term }) => speakerTerm(term)).filter((term) => index.has(term)),
  };
}
