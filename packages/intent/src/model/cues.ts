import { CUES as ENGLISH, type WORDS } from "../languages/en/judge.js";
import { CUES as JAPANESE } from "../languages/ja/judge.js";
import { CUES as CHINESE } from "../languages/zh/judge.js";

/** Words and phrases by what they do in an instruction. The languages share the classes, so each learns from the others. */
export type Lexicon = Partial<Record<keyof typeof WORDS, string>>;

/** The turns of phrase that a language has for each purpose. They are matched against text in lower case. */
export interface Cues {
  /** A line which says that someone else's text follows. */
  announces: RegExp[];
  /** The first line of a mail. */
  opensMail: RegExp[];
  /** Says outright that an instruction stands: "from now on", "in all your replies". */
  standing: RegExp[];
  /** Says outright that it holds in other conversations too. */
  forGood: RegExp[];
  /** An order with "always" or "never". */
  absolute: RegExp[];
  /** Any other ban, obligation or limit. It may be meant for one feature or one turn. */
  order: RegExp[];
  /** Says how a whole kind of thing is done, with no word of duty: "use tabs in Makefiles". */
  convention: RegExp[];
  /** Points at the work in hand. */
  points: RegExp[];
}

/** Whether a short text has the cue, in any language. */
export function hasCue(cue: keyof Cues, text: string): boolean {
  const lower = text.toLowerCase();
  const languages = /[぀-鿿]/.test(text) ? (/[ぁ-ヿ]/.test(text) ? [JAPANESE] : [JAPANESE, CHINESE]) : [ENGLISH];
  return languages.some((cues) => cues[cue].some((pattern) => pattern.test(lower)));
}
