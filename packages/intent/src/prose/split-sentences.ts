import { maskQuotes } from "./mask-quotes.js";
import { type Span, trimSpan } from "./span.js";

const STOP = /[。！？][。！？]{0,8}|．(?![\d０-９])|[.!?](?=\s)|[!?](?=[぀-鿿])|(?<=[a-z]{3})\.(?=[A-Z][a-z]{1,12} )/g;
const ABBREVIATION = /(?:\b(?:e\.?g|i\.?e|vs|cf|approx|incl|esp|mrs?|ms|dr|st|prof|[ap]\.m|u\.s)|^\d{1,2}|\.)$/i;
/** An afterthought that limits the sentence before it. */
const QUALIFIER = /^\s*(?:(?:unless|except|but only|ever|no exceptions)\b|ただし|但し|除非)/i;

/** The sentences of a passage, each with its closing mark. */
export function splitSentences(message: string, passage: Span): Span[] {
  const text = maskQuotes(message.slice(passage.start, passage.end));
  const ends: number[] = [];
  for (const { 0: stop, index } of text.matchAll(STOP)) {
    const end = index + stop.length;
    const before = text.slice(Math.max(0, index - 8), index);
    const after = text.slice(end, end + 20);
    if (stop === "." && (ABBREVIATION.test(before) || (/(?:etc|\s)$/.test(before) && /^ [^A-Z]/.test(after)))) continue;
    if (!QUALIFIER.test(after)) ends.push(end);
  }
  return [...ends, text.length]
    .map((end, index) => ({ start: passage.start + (ends[index - 1] ?? 0), end: passage.start + end }))
    .map((span) => trimSpan(message, span))
    .filter(({ start, end }) => /[^\s!-/:-@[-`{-~。、！？]/.test(message.slice(start, end)));
}
