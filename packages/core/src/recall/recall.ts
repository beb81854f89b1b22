import type { Reach, SessionReader } from "@cc/context-store";
import { searchTerms } from "@cc/tfidf/internal";
import { admitText } from "../observe/check-message.js";
import type { SessionScope } from "../runtime.js";
import type { RecallHit, RecallOptions } from "../types.js";
import { checkChoice, checkInteger, checkObject, optional } from "../validate.js";
import { findMatches, type Match } from "./find-matches.js";
import { type Findable, readEntries, readProject } from "./findables.js";
import type { Meaning } from "./match-meaning.js";
import { passageOf } from "./passage.js";
import { rankTurns } from "./rank-turns.js";
import { standing } from "./retired.js";
import { spreadMatches } from "./spread-matches.js";
import { scorePassage, type WeighedQuery, weighQuery } from "./weigh-query.js";

interface Search {
  query: string;
  reach: Reach;
  limit: number;
}

/** What a search has found by words. */
interface Found {
  weighed: WeighedQuery;
  matches: Match[][];
  others: RecallHit[];
}

const DEFAULT_LIMIT = 10;
const LONGEST_QUERY = 2000;
/** Postings read for a search. */
const DEPTH = 2400;
/** What the closest meaning is worth, beside the best match of words. */
const MEANING_SHARE = 0.6;
/** A note or an entry was written down on purpose, so it comes before a turn that matches as well. */
const WRITTEN_DOWN = 1.3;

function checkSearch(query: unknown, options: RecallOptions): Search {
  const { limit, sessions } = checkObject("The options", options);
  return {
    query: admitText("query", query).trim().slice(0, LONGEST_QUERY),
    reach: optional(sessions, (value) => checkChoice<Reach>("sessions", value, ["current", "all"])) ?? "current",
    limit: optional(limit, (value) => checkInteger("limit", value, 1)) ?? DEFAULT_LIMIT,
  };
}

/** The index holds no symbols, stop words or short kana words, so a query of nothing else is sought as it stands. */
async function findVerbatim(stored: SessionReader, { query, limit }: Search): Promise<Match[]> {
  const unindexed = /^[\u3041-\u309f]+$/.test(query) || (!/^[a-z' ]+$/.test(query) && searchTerms(query).length === 0);
  const turns = unindexed ? await stored.turns({ last: limit, containing: query }) : [];
  return turns.map(({ address }) => ({ address, score: 1 }));
}

async function findWords(stored: SessionReader, search: Search, findable: readonly Findable[]): Promise<Found> {
  const passages = findable.map(({ text }) => passageOf(text));
  const weighed = await weighQuery(stored, search.query, passages);
  const matches = await findMatches(stored, weighed, { reach: search.reach, depth: Math.max(DEPTH, 4 * search.limit) });
  const scores = passages.map((passage) => WRITTEN_DOWN * scorePassage(weighed, passage));
  const others = findable.map((it, at) => ({ ...it, score: scores[at] ?? 0 }));
  return { weighed, matches: [...matches, await findVerbatim(stored, search)], others };
}

/** Meaning joins in as one more concept. */
function withMeaning({ weighed, matches, others }: Found, meaning: Meaning): Found {
  const best = others.reduce((most, { score }) => Math.max(most, score), spreadMatches(matches, 1)[0]?.score ?? 0);
  const scale = MEANING_SHARE * (best || 1);
  return {
    weighed,
    matches: [...matches, meaning.turns.map((match) => ({ ...match, score: scale * match.score }))],
    others: others.map((hit, at) => {
      const { score = 0, related = false } = meaning.texts[at] ?? {};
      return related || hit.score > 0 ? { ...hit, score: hit.score + WRITTEN_DOWN * scale * score } : hit;
    }),
  };
}

async function rank(stored: SessionReader, { weighed, matches, others }: Found, limit: number): Promise<RecallHit[]> {
  const turns = await rankTurns(stored, matches, weighed.speakers, limit);
  const matching = others.flatMap((hit) => (hit.score > 0 ? { ...hit, score: hit.score * standing(hit) } : []));
  return [...matching, ...turns].sort((a, b) => b.score - a.score).slice(0, limit);
}

/** Searches the turns, the entries that have no turn, and the project's notes and rules. */
export async function recall(scope: SessionScope, query: string, options: RecallOptions = {}): Promise<RecallHit[]> {
  const { runtime, ref } = scope;
  const { store, vectors } = runtime;
  const search = checkSearch(query, options);
  const project = await readProject(runtime);
  const find = async (stored: SessionReader) =>
    findWords(stored, search, [...project, ...(await readEntries(scope, stored, search.reach))]);
  if (!vectors) return store.read(ref, async (stored) => rank(stored, await find(stored), search.limit));

  // Two transactions, since neither may wait for a model.
  const found = await store.read(ref, find);
  const { matchMeaning } = await import("./match-meaning.js");
  const texts = found.others.map(({ text }) => text);
  const meaning = await matchMeaning(scope, vectors, { ...search, speakers: found.weighed.speakers, texts });
  return store.read(ref, (stored) => rank(stored, meaning ? withMeaning(found, meaning) : found, search.limit));
}
