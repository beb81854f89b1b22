import { STOP_WORDS } from "./stop-words.js";

// Ranges instead of Unicode property classes, which take milliseconds to compile.
// The gaps are the unspaced scripts, and the punctuation of Armenian, Arabic, Devanagari, Tibetan and Ethiopic.
const LETTER =
  "a-z0-9_\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u0559\\u0560-\\u0588\\u0591-\\u05f2\\u0620-\\u0669\\u066e-\\u06d3" +
  "\\u06d5-\\u0963\\u0966-\\u0dff\\u0f20-\\u0fbc\\u10a0-\\u135f\\u1369-\\u177f\\u1800-\\u1fff\\uac00-\\ud7af";
/** Thai, Lao, Burmese and Khmer. */
const SOUTHEAST_ASIAN = "\\u0e01-\\u0edf\\u1000-\\u1049\\u1050-\\u109f\\u1780-\\u17d3\\u17e0-\\u17e9";
const HAN_KANA = "\\u3005\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff\\uf900-\\ufaff";
const WORD = `[$€£¥]?[${LETTER}]{1,64}(?:(?:[./\\\\'-]|(?<=\\d)[,:](?=\\d))[${LETTER}]{1,64}){0,12}[%+#]{0,2}`;
// Runs are bounded because Intl.Segmenter slows down on long ones.
const PIECE = new RegExp(`${WORD}|[${HAN_KANA}]{1,200}|[${SOUTHEAST_ASIAN}]{1,200}`, "g");
const UNSPACED = new RegExp(`^[${HAN_KANA}${SOUTHEAST_ASIAN}]`);

let segmenter: Intl.Segmenter | undefined;

export interface Piece {
  text: string;
  /** A run of a script that has no spaces, not yet split into words. */
  unspaced: boolean;
}

/** One spelling for what looks the same. NFKC parts a vowel of Thai and Lao, which their dictionaries need whole. */
export function fold(text: string): string {
  const folded = text.normalize("NFKC").toLowerCase().replaceAll("’", "'");
  return folded.replaceAll("\u0e4d\u0e32", "\u0e33").replaceAll("\u0ecd\u0eb2", "\u0eb3");
}

/** Lower-cased words and unspaced runs, stop words included. */
export function pieces(text: string): Piece[] {
  return (fold(text).match(PIECE) ?? []).map((match) => ({
    text: match.endsWith("'s") ? match.slice(0, -2) : match,
    unspaced: UNSPACED.test(match),
  }));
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
 * A text's terms, lower-cased and in order, without stop words. Scripts without spaces are split into words;
 * numbers, paths and identifiers stay whole.
 *
 * @example tokenize("Keep src/api.ts under $50,000") // ["keep", "src/api.ts", "$50,000"]
 */
export function tokenize(text: string): string[] {
  const words: string[] = [];
  for (const piece of pieces(text)) words.push(...wordsOf(piece));
  return words;
}
