import type { ClauseContext } from "../model/features.js";
import { isVerb } from "../model/word-form.js";

/** In a longer message the same forms mostly describe one feature. */
const MAX_CLAUSES = 3;
const MAX_LENGTH = 160;

const OPENING_ORDER =
  /^(?:(?:please|and|also|but),? )*(?:(?:never|always)(?: ever)? (\w+)|avoid |(?:do not|don['’]?t) (?!worry|forget|bother|know|think|see|get|care|mind|understand|remember|have|need))/i;
const OBLIGATION =
  /\b(?:must(?! have (?:been|\w+ed|\w+en)\b| say| admit| be (?:joking|kidding|\w+ing\b)| not be (?:null|empty|blank))|shall|may not|(?:is|are) not (?:allowed|to))\b|\b(?:should|can|cannot|may|has to|have to)\b.*\b(?:at most|no more than|exceed)\b/i;
const CHINESE_ORDER =
  /^(?:请|請|千万|千萬|绝对|絕對)?(?:不要(?!紧|緊)|[别別](?![的人处處])|勿)|不许|不許|不准|不得(?!不)|禁止|严禁|嚴禁|必须|必須|务必|務必|一律|不能超[过過]|固定[为為]/;
const JAPANESE_ORDER =
  /(?:ないで(?:ください|下さい|ね)?|ないこと|てはいけ(?:ない|ません)|なければな(?:らない|りません)|(?:必須|厳禁)(?:です)?|で統一.{0,8})[。！]?$|(?:毎回|必ず|常に).*(?:[てで]|ください|こと)[。！]?$/;
/** Classes that tie the words to this turn or this spot, report something, or lift an instruction. */
const PASSING = new Set(["NOW", "UNTIL", "SEEMS", "MAY", "CANCEL", "WH", "I"]);
/** Words that point at the work in hand. A "that" in the middle mostly opens a relative clause. */
const POINTS =
  /\b(?:this|these|those|it|here|there|above|that(?= one| \w+.?$|.?$))\b|[这這它]|那[个個]|[こそ][れのこ]/i;

/** Whether a short message is by its form a ban or an obligation, whatever its subject. */
export function isPlainOrder({ text, reading, asked, among }: ClauseContext & { text: string }): boolean {
  if (asked || among > MAX_CLAUSES || text.length > MAX_LENGTH || reading.tags.some((tag) => PASSING.has(tag)))
    return false;
  if (POINTS.test(text)) return false;
  const opening = OPENING_ORDER.exec(text);
  if (opening) return opening[1] === undefined || isVerb(opening[1].toLowerCase());
  if (/[ぁ-ヿ]/.test(text)) return JAPANESE_ORDER.test(text) && !reading.tags.includes("FAULT");
  return OBLIGATION.test(text) || (/[一-鿿]/.test(text) && CHINESE_ORDER.test(text));
}
