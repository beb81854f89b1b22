import type { SessionReader } from "@cc/context-store";
import type { RecallHit } from "../types.js";
import type { Match } from "./find-matches.js";
import { markRetired, standing } from "./retired.js";
import { spreadMatches } from "./spread-matches.js";
import { bestFirst, poolSize, type TurnHit, weighTurns } from "./weigh-turns.js";

/** The most that a turn with no match of its own gets of the best match's score. */
const NEIGHBOUR_CEILING = 0.95;

/** Puts the best match before all mere neighbours. Those that are lowered keep their order. */
function lowerNeighbours<Hit extends TurnHit>(hits: readonly Hit[]): Hit[] {
  const bestOf = (direct: boolean) =>
    hits.reduce((most, hit) => (hit.direct === direct ? Math.max(most, hit.score) : most), 0);
  const [match, neighbour] = [bestOf(true), bestOf(false)];
  const ceiling = match * NEIGHBOUR_CEILING || Infinity;
  return hits.map((hit) => {
    if (hit.direct || hit.score <= ceiling) return hit;
    return { ...hit, score: ceiling + ((match - ceiling) * hit.score) / (2 * neighbour) };
  });
}

/** The turns that match and their neighbours, best first, with the words that no longer hold marked. */
export async function rankTurns(
  stored: SessionReader,
  matches: readonly Match[][],
  speakers: readonly string[],
  limit: number,
): Promise<RecallHit[]> {
  const weighed = await weighTurns(stored, spreadMatches(matches, poolSize(limit, speakers)), speakers);
  const addresses = weighed.flatMap(({ turn }) => (turn.role === "user" ? turn.address : []));
  const entries = addresses.length > 0 ? await stored.entries({ from: "user", addresses, retired: true }) : [];
  const marked = weighed.map((hit) => {
    const marks = markRetired(entries.filter(({ source }) => source?.address === hit.turn.address));
    return { ...hit, marks, score: hit.score * standing(marks) };
  });
  return lowerNeighbours(marked)
    .sort(bestFirst)
    .slice(0, limit)
    .map(({ turn: { session, turn, role, text }, score, marks }) => {
      return { kind: "turn", id: `${session}:${turn}`, session, turn, role, text, score, ...marks };
    });
}
