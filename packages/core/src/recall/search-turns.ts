import type { Reach, SessionReader, Turn } from "@cc/context-store";
import { findMatches, type Match } from "./find-matches.js";
import { type Candidate, spreadMatches } from "./spread-matches.js";
import { turnWeight } from "./turn-weight.js";
import { type WeighedQuery, weighQuery } from "./weigh-query.js";

export interface TurnHit {
  turn: Turn;
  score: number;
  /** The turn matches by itself, not only through those around it. */
  direct: boolean;
}

/** How many more turns than asked for are read and weighed. */
const SPARE = 20;
/** Postings read for a brief, whose time must not grow with the conversation. */
const BRIEF_DEPTH = 400;
/** The most that a turn with no match of its own gets of the best match's score. */
const NEIGHBOUR_CEILING = 0.95;

const bestFirst = (a: TurnHit, b: TurnHit) => b.score - a.score || b.turn.address - a.turn.address;

async function weighTurns(stored: SessionReader, { speakers }: WeighedQuery, candidates: readonly Candidate[]) {
  if (candidates.length === 0) return [];
  const byAddress = new Map(candidates.map((candidate) => [candidate.address, candidate]));
  return (await stored.turns({ addresses: [...byAddress.keys()] })).map((turn): TurnHit => {
    const { score = 0, direct = false } = byAddress.get(turn.address) ?? {};
    return { turn, direct, score: score * turnWeight(turn, speakers) };
  });
}

/** The turns that match and their neighbours, best first. */
export async function rankTurns(
  stored: SessionReader,
  query: WeighedQuery,
  matches: readonly Match[][],
  limit: number,
): Promise<TurnHit[]> {
  const weighed = await weighTurns(stored, query, spreadMatches(matches, limit + SPARE));
  const best = weighed.reduce((most, { score, direct }) => (direct ? Math.max(most, score) : most), 0) || Infinity;
  const lowered = weighed.reduce((most, { score, direct }) => (direct ? most : Math.max(most, score)), 0);
  const ceiling = best * NEIGHBOUR_CEILING;
  return weighed
    .map(({ turn, direct, score }) => ({
      turn,
      direct,
      // Those above the ceiling keep their order.
      score: direct || score <= ceiling ? score : ceiling + ((best - ceiling) * score) / (2 * lowered),
    }))
    .sort(bestFirst)
    .slice(0, limit);
}

/** The turns that match a query by their own words, best first. */
export async function searchTurns(
  stored: SessionReader,
  query: string,
  { reach, limit }: { reach: Reach; limit: number },
): Promise<TurnHit[]> {
  const weighed = await weighQuery(stored, query);
  const matches = await findMatches(stored, weighed, { reach, depth: BRIEF_DEPTH });
  const candidates = spreadMatches(matches, 5 * (limit + SPARE)).filter(({ direct }) => direct);
  return (await weighTurns(stored, weighed, candidates.slice(0, limit + SPARE))).sort(bestFirst).slice(0, limit);
}
