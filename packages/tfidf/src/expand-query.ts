import { searchTerms } from "./search-terms.js";
import { stem } from "./stem.js";
import { tokenize } from "./tokenize.js";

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
  /** What a longer term that begins with this one is worth, if anything. */
  longer?: number;
}

const WEIGHTS = { part: 0.6, longer: 0.6, shorter: 0.4, root: 0.8, character: 0.25 };
const ENGLISH = /^[a-z]{4,}$/;
/** A commit or another hash, whole or as tools shorten it. */
const HASH = /^(?=.*[a-f])[\da-f]{7,64}$|^\d{7,8}$/;
/** Two kana, three Thai letters or one number of a version are in too many unrelated words. */
const WEAK_PART = /^[\u0e00-\u17ff]|[\u30a1-\u30fc]/;
const VERSION = /^v?(\d+(?:\.\d+)+)$/;

function beginnings(term: string, shortest: number): string[] {
  return Array.from({ length: Math.min(8, term.length - shortest) }, (_, more) => term.slice(0, shortest + more));
}

/** "config" for "configuration", a short hash for a whole one, 1.4 for v1.4, 食 for 食べる, 猫 for 小猫. */
function shortForms(word: string): Variant[] {
  if (ENGLISH.test(word)) return beginnings(word, 4).map((term) => ({ term, weight: WEIGHTS.shorter, loose: true }));
  if (HASH.test(word)) return beginnings(word, 7).map((term) => ({ term, weight: 1 }));
  const root = VERSION.exec(word)?.[1] ?? /^[\u3400-\u9fff]+(?=[\u3041-\u309f]+$)/.exec(word)?.[0];
  if (root) return root === word ? [] : [{ term: root, weight: WEIGHTS.root }];
  const characters = /^[\u3400-\u9fff]{2,}$/.test(word) ? [...word] : [];
  return characters.map((term) => ({ term, weight: WEIGHTS.character, loose: true }));
}

/** What to look for. Words come before the parts of words. */
export function expandQuery(query: string): Concept[] {
  const words = new Set(tokenize(query).map(stem));
  const versionParts = new Set([...words].filter((word) => VERSION.test(word)).flatMap(searchTerms));
  return Array.from(new Set([...words, ...searchTerms(query)]), (term): Concept => {
    if (!words.has(term)) {
      return {
        term,
        variants: [{ term, weight: WEIGHTS.part, loose: WEAK_PART.test(term) || versionParts.has(term) }],
      };
    }
    const variants = [{ term, weight: 1 }, ...shortForms(term).filter((other) => !words.has(other.term))];
    return { term, variants, longer: HASH.test(term) ? 1 : ENGLISH.test(term) ? WEIGHTS.longer : undefined };
  });
}
