import type { Reach, SessionReader } from "@cc/context-store";
import { findMatches } from "./find-matches.js";
import { spreadMatches } from "./spread-matches.js";
import { weighQuery } from "./weigh-query.js";
import { poolSize, type TurnHit, weighTurns } from "./weigh-turns.js";

/** Postings read. Fewer than for recall, since a brief's time must not grow with the conversation. */
const DEPTH = 400;
/** A match brings up to four neighbours. */
const CANDIDATES_PER_MATCH = 5;

/** The turns that match a query by their own words, best first. */
export async function searchTurns(
  stored: SessionReader,
  query: string,
  { reach, limit }: { reach: Reach; limit: number },
): Promise<TurnHit[]> {
  const weighed = await weighQuery(stored, query);
  const matches = await findMatches(stored, weighed, { reach, depth: DEPTH });
  const size = poolSize(limit, weighed.speakers);
  const candidates = spreadMatches(matches, CANDIDATES_PER_MATCH * size).filter(({ direct }) => direct);
  return (await weighTurns(stored, candidates.slice(0, size), weighed.speakers)).slice(0, limit);
}
