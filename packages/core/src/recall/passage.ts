import { countTerms, indexTerms, searchTerms } from "@cc/tfidf/internal";
import { topicsOf } from "./lexicon/lexicon.js";
import { TextCache } from "./text-cache.js";

/** A text that is not in the index, such as a note or a rule, ready to be compared with a query. */
export interface Passage {
  counts: ReadonlyMap<string, number>;
  length: number;
  /** How clearly it is about each topic of the lexicon. */
  topics(): ReadonlyMap<number, number>;
}

const CACHED_CHARACTERS = 400_000;
/** The start of a text says what it is about. */
const TOPIC_CHARACTERS = 2000;

// The same notes and rules come up at every call.
const cache = new TextCache<Passage>(CACHED_CHARACTERS, (text) => text.length + 50);

function read(text: string): Passage {
  const terms = indexTerms(text);
  let topics: Map<number, number> | undefined;
  return {
    counts: countTerms(terms),
    length: terms.length,
    topics() {
      const start = text.slice(0, TOPIC_CHARACTERS);
      topics ??= topicsOf(start, searchTerms(start));
      return topics;
    },
  };
}

export const passageOf = (text: string): Passage => cache.get(text) ?? cache.set(text, read(text));
