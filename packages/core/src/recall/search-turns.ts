import type { Address, Reach, SessionReader, Turn } from "@cc/context-store";
import { density, rarity, searchTerms } from "@cc/tfidf/internal";

/** The turns that share words with a query, best first. */
export async function searchTurns(
  stored: SessionReader,
  query: string,
  { reach, limit }: { reach: Reach; limit: number },
): Promise<{ turn: Turn; score: number }[]> {
  const terms = [...new Set(searchTerms(query))].slice(0, 64);
  const corpus = await stored.corpus(terms);
  const scores = new Map<Address, number>();
  for (const [term, postings] of await stored.postings(terms, { reach, limit: 300 })) {
    const weight = rarity(term, corpus);
    for (const { address, count, length } of postings) {
      scores.set(address, (scores.get(address) ?? 0) + weight * density(count, length, corpus));
    }
  }
  const best = [...scores].sort((a, b) => b[1] - a[1] || b[0] - a[0]).slice(0, limit);
  const turns = await stored.turns({ addresses: best.map(([address]) => address) });
  return turns
    .reverse()
    .map((turn) => ({ turn, score: scores.get(turn.address) ?? 0 }))
    .sort((a, b) => b.score - a.score);
}
