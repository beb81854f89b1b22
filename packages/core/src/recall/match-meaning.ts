import { codeOf } from "@cc/base";
import type { Reach } from "@cc/context-store";
import { stem } from "@cc/tfidf/internal";
import { type Closeness, closenessTo } from "../embeddings/closeness.js";
import { turnVectors } from "../embeddings/turn-vectors.js";
import type { Vectors } from "../embeddings/vectors.js";
import type { SessionScope } from "../runtime.js";
import type { Match } from "./find-matches.js";
import { speakerTerm } from "./turn-terms.js";

/** Scores are from 0 to 1. */
export interface Meaning {
  turns: Match[];
  /** In the order of the texts. */
  texts: Closeness[];
}

const MOST_MATCHES = 300;

/** A speaker's name draws a query's vector to the turns that address that speaker. */
function withoutSpeakers(query: string, speakers: readonly string[]): string {
  const isSpeaker = (word: string) => speakers.includes(speakerTerm(stem(word.toLowerCase())));
  const rest = query.replace(/([A-Za-z\u00c0-\u024f]+)(?:['’]s)? ?/g, (all, word) => (isSpeaker(word) ? "" : all));
  return rest.trim() || query;
}

/** How close the turns and some other texts are to a query. `undefined` while the model cannot be reached. */
export async function matchMeaning(
  scope: SessionScope,
  vectors: Vectors,
  search: { query: string; speakers: readonly string[]; reach: Reach; texts: readonly string[] },
): Promise<Meaning | undefined> {
  const asked = await vectors.embed([withoutSpeakers(search.query, search.speakers)]);
  // Unlike an outage, this does not pass by itself.
  if (codeOf(asked.error) === "EMBEDDINGS_NOT_INSTALLED") throw asked.error;
  const [query] = asked.vectors;
  if (!query) return undefined;

  const ofTurns = await turnVectors(scope, vectors, { reach: search.reach, dimensions: query.length });
  const ofTexts = (await vectors.embed(search.texts)).vectors;
  const all = closenessTo(query, [...ofTurns.values(), ...ofTexts]);
  const turns = Array.from(ofTurns.keys(), (address, at): Match => {
    return { address, score: all[at]?.score ?? 0, loose: !all[at]?.related };
  });
  return {
    turns: turns
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_MATCHES),
    texts: all.slice(ofTurns.size),
  };
}
