import { stem } from "./stem.js";
import { STOP_WORDS } from "./stop-words.js";
import { isHiragana, pieces, wordsOf } from "./tokenize.js";

/** Character pairs find a word however the dictionary happened to split the text around it. */
function pairs(run: string): string[] {
  const found: string[] = [];
  // An alphabet, such as Thai, needs three letters to say as much.
  const size = run < "\u3000" ? 3 : 2;
  for (let at = 0; at + size <= run.length; at++) {
    const pair = run.slice(at, at + size);
    if (!isHiragana(pair.charAt(0)) && !isHiragana(pair.charAt(1)) && !STOP_WORDS.has(pair)) found.push(pair);
  }
  return found;
}

/** `src/user_store.ts` is also found by `store`, `$30,000` by `30000`, and `app-v1.4.2` by `1.4.2` and `1.4`. */
function parts(word: string): string[] {
  if (/^[a-z]+$/.test(word)) return [];
  // Korean joins its particles to the word.
  if (/^[\uac00-\ud7af]{3,}$/.test(word)) return pairs(word);
  const split = word.replace(/(?<=\d),/g, "").split(/[./\\_:$€£¥%-]+/);
  const [version, minor] = /(?<!\d\.?)(\d+\.\d+)(?:\.\d+)*/.exec(word) ?? [];
  if (version && minor) split.push(...new Set([version, minor]));
  return split.filter((part) => part !== word && part.length > 1 && !STOP_WORDS.has(part));
}

/** The terms by which a text is looked up: stems, the parts of compounds, and character pairs. */
export function searchTerms(text: string): string[] {
  const terms: string[] = [];
  for (const piece of pieces(text)) {
    const words = wordsOf(piece);
    const extra = piece.unspaced ? pairs(piece.text).filter((pair) => !words.includes(pair)) : words.flatMap(parts);
    for (const term of [...words, ...extra]) terms.push(stem(term));
  }
  return terms;
}

/** The words inside `getUserById`, and the number in `512MB`. */
function innerWords(text: string): string[] {
  if (!/[a-z][A-Z]|[A-Z]{2}[a-z]{2}|\d[A-Za-z]/.test(text)) return [];
  return (text.match(/[A-Za-z\d]+/g) ?? []).flatMap((word) => {
    if (/\d/.test(word)) return /^\d{2,9}(?=[A-Za-z]{1,4}$)/.exec(word) ?? [];
    const words = word.length <= 64 ? word.split(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/) : [];
    return words.length > 1 ? words.map((part) => part.toLowerCase()).filter((part) => part.length > 1) : [];
  });
}

/** The terms under which a text is indexed: its search terms, the words inside identifiers, and each Han character. */
export function indexTerms(text: string): string[] {
  const terms = searchTerms(text);
  const inner = new Set([...innerWords(text), ...(text.match(/[\u3400-\u9fff]/g) ?? [])]);
  if (inner.size === 0) return terms;
  const known = new Set(terms);
  return terms.concat([...inner].flatMap((word) => (STOP_WORDS.has(word) || known.has(stem(word)) ? [] : stem(word))));
}

/** How often each term occurs. */
export function countTerms(terms: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}
