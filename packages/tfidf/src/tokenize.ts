import { STOP_WORDS } from "./stop-words.js";

// Ranges instead of Unicode property classes, which take milliseconds to compile.
const LETTER = "a-z0-9_\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff\\uac00-\\ud7af";
const HAN_KANA = "\\u3005\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff\\uf900-\\ufaff";
const WORD = `[$€£¥]?[${LETTER}]{1,64}(?:(?:[./\\\\'-]|(?<=\\d)[,:](?=\\d))[${LETTER}]{1,64}){0,12}[%+#]{0,2}`;
// Runs are bounded because Intl.Segmenter slows down on long ones.
const PIECE = new RegExp(`${WORD}|([${HAN_KANA}]{1,200})`, "g");

let segmenter: Intl.Segmenter | undefined;

export interface Piece {
  text: string;
  /** A run of Japanese or Chinese, not yet split into words. */
  unspaced: boolean;
}

/** Lower-cased words and unspaced runs, stop words included. */
export function* pieces(text: string): Generator<Piece> {
  const folded = text.normalize("NFKC").toLowerCase().replaceAll("’", "'");
  for (const [match, run] of folded.matchAll(PIECE)) {
    yield { text: match.endsWith("'s") ? match.slice(0, -2) : match, unspaced: run !== undefined };
  }
}

export function isHiragana(text: string): boolean {
  return /^[\u3041-\u309f]+$/.test(text);
}

/** The content words of one piece. */
export function wordsOf({ text, unspaced }: Piece): string[] {
  if (!unspaced) return STOP_WORDS.has(text) ? [] : [text];
  segmenter ??= new Intl.Segmenter("ja", { granularity: "word" });
  return Array.from(segmenter.segment(text), ({ segment }) => segment).filter(
    // Short hiragana words are particles and endings.
    (word) => !STOP_WORDS.has(word) && !(word.length <= 2 && isHiragana(word)),
  );
}

/**
 * A text's terms, lower-cased and in order, without stop words. Japanese and Chinese are split into words;
 * numbers, paths and identifiers stay whole.
 *
 * @example tokenize("Keep src/api.ts under $50,000") // ["keep", "src/api.ts", "$50,000"]
 */
export function tokenize(text: string): string[] {
  return Array.from(pieces(text), wordsOf).flat();
}
