import { tokenize } from "@cc/tfidf";
import { searchTerms, stem } from "@cc/tfidf/internal";
import { membersOf, namesBeside, synonymsOf } from "./lexicon/lexicon.js";

/** A term that can stand for one of the query's. */
export interface Variant {
  term: string;
  /** 1 for the word itself. */
  weight: number;
  /** Too loose to be a match alone. It only helps to rank once something else has matched. */
  loose?: boolean;
}

/** One term of a query, and all that can stand for it, itself included. */
export interface Concept {
  term: string;
  variants: Variant[];
}

export const WEIGHTS = { part: 0.6, synonym: 0.6, longer: 0.6, shorter: 0.4, member: 0.6, root: 0.8, character: 0.25 };
const SHORTEST_PREFIX = 4;

const UNSPACED = /^[\u3041-\u9fff\uac00-\ud7af]/;

export const canComplete = (term: string): boolean => term.length >= SHORTEST_PREFIX && /^[a-z]+$/.test(term);

/** "config" for "configuration", 食 for 食べる, 猫 for 小猫. */
function shortForms(term: string): Variant[] {
  if (canComplete(term)) {
    const lengths = Array.from({ length: Math.min(8, term.length - SHORTEST_PREFIX) }, (_, n) => SHORTEST_PREFIX + n);
    return lengths.map((length) => ({ term: term.slice(0, length), weight: WEIGHTS.shorter, loose: true }));
  }
  const root = /^[\u3400-\u9fff]+(?=[\u3041-\u309f]+$)/.exec(term)?.[0];
  if (root) return [{ term: root, weight: WEIGHTS.root }];
  const characters = /^[\u3400-\u9fff]{2,}$/.test(term) ? [...term] : [];
  return characters.map((character) => ({ term: character, weight: WEIGHTS.character, loose: true }));
}

/** What to look for. Words come before the parts of words. */
export function expandQuery(query: string): Concept[] {
  const words = new Set(tokenize(query).map(stem));
  const terms = new Set([...words, ...searchTerms(query)]);
  return Array.from(terms, (term) => {
    const isWord = words.has(term);
    const others = [
      ...synonymsOf(term).map((other) => ({ term: other, weight: WEIGHTS.synonym })),
      ...membersOf(term).map((other) => ({ term: other, weight: WEIGHTS.member })),
      ...namesBeside(term).map((other) => ({ term: other, weight: WEIGHTS.member, loose: true })),
      ...(isWord ? shortForms(term) : []),
    ];
    // Two kana are in too many unrelated words.
    const loose = !isWord && UNSPACED.test(term) && /[\u30a1-\u30fc]/.test(term);
    const itself = { term, weight: isWord ? 1 : WEIGHTS.part, loose };
    return { term, variants: [itself, ...others.filter((other) => !terms.has(other.term))] };
  });
}
