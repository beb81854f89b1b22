import { stem } from "./stem.js";
import { STOP_WORDS } from "./stop-words.js";
import { isHiragana, pieces, wordsOf } from "./tokenize.js";

/** Character pairs find a word however the dictionary happened to split the text around it. */
function pairs(run: string): string[] {
  const found: string[] = [];
  for (let at = 0; at + 1 < run.length; at++) {
    const pair = run.slice(at, at + 2);
    if (!isHiragana(pair.charAt(0)) && !isHiragana(pair.charAt(1)) && !STOP_WORDS.has(pair)) found.push(pair);
  }
  return found;
}

/** `src/user_store.ts` is also found by `store`, and `$30,000` by `30000`. */
function parts(word: string): string[] {
  if (/^[a-z]+$/.test(word)) return [];
  const split = word.replace(/(?<=\d),/g, "").split(/[./\\_:$€£¥%-]+/);
  return split.filter((part) => part !== word && part.length > 1 && !STOP_WORDS.has(part));
}

/** The terms under which a text is indexed and looked up: stems, the parts of compounds, and character pairs. */
export function searchTerms(text: string): string[] {
  const terms: string[] = [];
  for (const piece of pieces(text)) {
    const words = wordsOf(piece);
    const extra = piece.unspaced ? pairs(piece.text).filter((pair) => !words.includes(pair)) : words.flatMap(parts);
    for (const term of [...words, ...extra]) terms.push(stem(term));
  }
  return terms;
}

/** How often each term occurs. */
export function countTerms(terms: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}
