import { countTerms, indexTerms } from "./search-terms.js";

/** A text that is not in the index, such as a note or a rule, ready to be compared with a query. */
export interface Passage {
  counts: ReadonlyMap<string, number>;
  length: number;
}

const MOST_CHARACTERS = 1_000_000;

// The same notes and rules come up at every search.
const known = new Map<string, Passage>();
let characters = 0;

export function passageOf(text: string): Passage {
  let passage = known.get(text);
  if (passage) return passage;
  if (characters > MOST_CHARACTERS) {
    known.clear();
    characters = 0;
  }
  const terms = indexTerms(text);
  passage = { counts: countTerms(terms), length: terms.length };
  known.set(text, passage);
  characters += text.length;
  return passage;
}
