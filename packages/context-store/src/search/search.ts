import { tokenize } from "@cc/tfidf";
import { fold } from "@cc/tfidf/internal";
import type { Turn } from "../records.js";
import { speakerTerms } from "../tables/search-index.js";
import type { Place } from "../tables/sessions.js";
import { readTurns } from "../tables/turns.js";
import type { SearchBesideOptions, SearchResult, TurnHit } from "../types.js";
import { type Match, matchTerms } from "./match-terms.js";
import { spreadMatches } from "./spread-matches.js";

const LONGEST_QUERY = 2000;
/** Candidates read beyond the limit, since who said a turn changes its rank. */
const SPARE = 20;
/** What the closest meaning is worth, beside the best match of words. */
const MEANING_SHARE = 0.6;
/** The most that a turn with no match of its own gets of the best match's score. */
const NEIGHBOUR_CEILING = 0.95;
const OTHER_SPEAKER = 0.5;
const NOT_THE_USER = 0.75;
const UNSPACED = /^[\u0e00-\u17ff\u3041-\u9fff]{2,}/;

/** The index holds no symbols, stop words or short kana words, so a query of nothing else is sought as it stands. */
async function matchVerbatim(place: Place, query: string, limit: number): Promise<Match[]> {
  const unindexed = /^[\u3041-\u309f]+$/.test(query) || (!/^[a-z' ]*$/.test(query) && tokenize(query).length === 0);
  const turns = unindexed ? await readTurns(place, { last: limit, containing: query }) : [];
  return turns.map(({ address }) => ({ address, score: 1 }));
}

/** People look for what a speaker whom they name has said, and otherwise for the user's words before their echoes. */
function weightOf({ role, speaker }: Turn, speakers: readonly string[]): number {
  if (speakers.length === 0) return role === "user" ? 1 : NOT_THE_USER;
  return speakerTerms(speaker).some((term) => speakers.includes(term)) ? 1 : OTHER_SPEAKER;
}

/** Puts the best match before all mere neighbours. Those that are lowered keep their order. */
function lowerNeighbours(hits: readonly TurnHit[]): TurnHit[] {
  const bestOf = (direct: boolean) =>
    hits.reduce((most, hit) => (hit.direct === direct ? Math.max(most, hit.score) : most), 0);
  const [match, neighbour] = [bestOf(true), bestOf(false)];
  const ceiling = match * NEIGHBOUR_CEILING || Infinity;
  return hits.map((hit) => {
    if (hit.direct || hit.score <= ceiling) return hit;
    return { ...hit, score: ceiling + ((match - ceiling) * hit.score) / (2 * neighbour) };
  });
}

/** Ranks the turns for a query, and scores some other texts on the same scale. */
export async function search(place: Place, asked: string, options: SearchBesideOptions = {}): Promise<SearchResult> {
  const { reach = "current", limit = 10, role, neighbours = true, texts = [], meaning } = options;
  const query = asked.trim().slice(0, LONGEST_QUERY);
  const found = await matchTerms(place, query, { reach, limit, texts });
  const matches = [...found.turns, await matchVerbatim(place, query, limit)];
  if (meaning) {
    const best = found.texts.reduce((a, b) => Math.max(a, b), spreadMatches(matches, 1, false)[0]?.score ?? 0);
    const scale = MEANING_SHARE * (best || 1);
    matches.push(
      Array.from(meaning.turns, ([address, it]) => ({ address, score: scale * it.score, loose: !it.related })),
    );
    found.texts = found.texts.map((score, at) => {
      const close = meaning.texts[at];
      return close && (close.related || score > 0) ? score + scale * close.score : score;
    });
  }

  const best = spreadMatches(matches, (role ? 4 : 1) * limit + SPARE, neighbours);
  const candidates = new Map(best.map((candidate) => [candidate.address, candidate]));
  const turns = best.length > 0 ? await readTurns(place, { addresses: [...candidates.keys()] }) : [];
  // A dictionary may take a word for part of a longer one, and then only its letters match.
  const unspaced = tokenize(query).filter((word) => UNSPACED.test(word));
  const holdsWord = ({ text }: Turn) => unspaced.some((word) => fold(text).includes(word));
  const hits = turns.flatMap((turn): TurnHit | [] => {
    const { score = 0, match, near } = candidates.get(turn.address) ?? {};
    const direct = match === "sure" || (match === "loose" && holdsWord(turn));
    if (!(direct || near) || (role && turn.role !== role)) return [];
    return { turn, direct, score: score * weightOf(turn, found.speakers) };
  });
  const ranked = lowerNeighbours(hits).sort((a, b) => b.score - a.score || b.turn.address - a.turn.address);
  return { turns: ranked.slice(0, limit), texts: found.texts };
}
