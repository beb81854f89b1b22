import type { Address, Posting, Reach, SessionReader } from "@cc/context-store";
import { density } from "@cc/tfidf/internal";
import type { WeighedQuery } from "./weigh-query.js";

/** How well a turn matches one concept. */
export interface Match {
  address: Address;
  score: number;
  loose?: boolean;
}

const LEAST_PER_TERM = 30;
const PER_VARIANT = 60;
/** The part of `depth` that is spent on looking up old turns one by one. */
const PROBED_SHARE = 1 / 3;

function matchesOf({ concepts, corpus }: WeighedQuery, postings: ReadonlyMap<string, Posting[]>): Match[][] {
  return concepts.map(({ variants }) => {
    const matches: Match[] = [];
    for (const { term, weight, loose } of variants) {
      for (const { address, count, length } of postings.get(term) ?? []) {
        matches.push({ address, score: weight * density(count, length, corpus), loose });
      }
    }
    return matches;
  });
}

function bestAddresses(matches: readonly Match[][], before: Address, limit: number): Address[] {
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
 * The matches of each concept, from about `depth` postings however long the conversation is.
 * Only the newest postings of a common term are read. So the best older turns, which rarer terms found, are then
 * looked up under it one by one.
 */
export async function findMatches(
  stored: SessionReader,
  query: WeighedQuery,
  { reach, depth }: { reach: Reach; depth: number },
): Promise<Match[][]> {
  const terms = query.concepts.map(({ term }) => term);
  if (terms.length === 0) return [];
  const limit = Math.max(LEAST_PER_TERM, Math.ceil(depth / terms.length));
  const postings = await stored.postings(terms, { reach, limit });
  const cut = [...postings].filter(([, found]) => found.length === limit);

  const variants = query.concepts.flatMap(({ variants }) =>
    variants.flatMap(({ term }) => (postings.has(term) ? [] : term)),
  );
  if (variants.length > 0) {
    for (const [term, found] of await stored.postings(variants, { reach, limit: PER_VARIANT }))
      postings.set(term, found);
  }
  const matches = matchesOf(query, postings);
  if (cut.length === 0) return matches;

  const oldest = new Map(cut.map(([term, found]) => [term, Math.min(...found.map(({ address }) => address))]));
  const among = bestAddresses(matches, Math.max(...oldest.values()), Math.ceil((depth * PROBED_SHARE) / cut.length));
  if (among.length === 0) return matches;
  for (const [term, found] of await stored.postings(oldest.keys(), { reach, limit: among.length, among })) {
    postings.get(term)?.push(...found.filter(({ address }) => address < (oldest.get(term) ?? 0)));
  }
  return matchesOf(query, postings);
}
