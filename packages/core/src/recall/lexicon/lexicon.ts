import { stem } from "@cc/tfidf/internal";
import { SYNONYM_GROUPS, TOPICS } from "./words.static.js";

/** For each word, the indexes of the lists that hold it. */
function invert(lists: readonly (readonly string[])[]): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (const [at, words] of lists.entries()) {
    for (const word of words) if (!index.get(word)?.push(at)) index.set(word, [at]);
  }
  return index;
}

const groupsByWord = invert(SYNONYM_GROUPS);
const topicsByName = invert(TOPICS.map(({ names }) => names));
let topicsByWord: Map<string, number[]> | undefined;

/** How much a word says about the wider topic, beside its own. */
const PARENT_SHARE = 0.6;

/** No list holds every place, so a name after one of these words is taken for a weak sign of travel. */
const PLACE = /\b(?:in|to|around|near|visit|visiting) ([A-Z][a-z]{2,30})\b/;
const PLACE_WEIGHT = 0.4;

/** The stems that can stand for this one. */
export function synonymsOf(term: string): string[] {
  return groupsByWord.get(term)?.flatMap((at) => SYNONYM_GROUPS[at] ?? []) ?? [];
}

/** What the topics of this name cover: "pet" gives "dog". */
export function membersOf(term: string): string[] {
  return topicsByName.get(term)?.flatMap((at) => TOPICS[at]?.members ?? []) ?? [];
}

/** The other names of the topics of this name: "pet" gives "animal". */
export function namesBeside(term: string): string[] {
  return topicsByName.get(term)?.flatMap((at) => TOPICS[at]?.names ?? []) ?? [];
}

/** What the lexicon may list and a search term cannot be: two English words, or a compound in unspaced text. */
function phrasesOf(text: string): string[] {
  const words = (text.toLowerCase().match(/[a-z]+/g) ?? []).map(stem);
  const phrases = words.slice(1).map((word, at) => `${words[at]}_${word}`);
  for (const run of text.match(/[\u3041-\u9fff]{3,}/g) ?? []) {
    for (let at = 0; at + 3 <= run.length; at++) phrases.push(run.slice(at, at + 3), run.slice(at, at + 4));
  }
  return phrases;
}

/** How clearly a text is about each topic, from 0 to 1. A word of several topics says less about each. */
export function topicsOf(text: string, terms: readonly string[]): Map<number, number> {
  topicsByWord ??= invert(TOPICS.map(({ names, members }) => [...new Set([...names, ...members])]));
  const found = new Map<number, number>();
  const add = (topic: number, weight: number) => found.set(topic, 1 - (1 - (found.get(topic) ?? 0)) * (1 - weight));
  for (const word of new Set([...terms, ...phrasesOf(text)])) {
    const topics = topicsByWord.get(word) ?? [];
    for (const topic of topics) {
      const weight = (topicsByName.get(word)?.includes(topic) ? 0.8 : 0.6) / Math.sqrt(topics.length);
      const parent = TOPICS[topic]?.parent;
      add(topic, weight);
      if (parent !== undefined) add(parent, weight * PARENT_SHARE);
    }
  }
  const place = PLACE.exec(text)?.[1];
  if (place && !topicsByWord.has(stem(place.toLowerCase()))) {
    for (const topic of topicsByName.get("travel") ?? []) add(topic, PLACE_WEIGHT);
  }
  return found;
}
