import { HIDDEN, hideBlocks } from "./hide-blocks.js";
import { headAndTail, type Span, trimSpan } from "./span.js";

/** A line with something on it, or a whole fenced or tagged block. */
export interface Line extends Span {
  text: string;
  indented: boolean;
  /** Whether a blank line comes before it. */
  apart: boolean;
  /** Whether its very form shows that it is pasted. */
  marked: boolean;
}

const MAX_LINES = 1000;
const LINE = new RegExp(`${HIDDEN}+|[^\\r\\n${HIDDEN}]+`, "g");
/** A hidden block, a quotation, or a line of a brief: these need no model. */
const MARKED = new RegExp(
  [
    /^\0|^>|^Context kept for session|^(?:Rules in force|Also said(?:, oldest first)?):|^Said in earlier conversations/,
    /^(?:[-*] )?r(?=[a-z]{0,8}\d)[a-z\d]{3,9} ["(]|^[-*] r[a-z]{3,5} (?:".*"(?: \(.*\))?$|\((?:agent|repository)\))/,
    /^(?:[-*]|(?:First g|G)oal:|Latest request:) (?:".*"(?: \(.*\))?$|\((?:agent|repository)\))/,
    /^Last answer \(agent\)|^Left out: \d|^(?:Plan|Done|Ready): [MT]\d+\b|^Dead end: /,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** Quotation marks around a whole message mark speech, and cite nobody else. They become spaces. */
function unquote(message: string): string {
  const text = message.trimEnd();
  if (!/^["“]/.test(text) || !/["”]/.test(text.slice(-1))) return message;
  const inner = text.slice(1, -1);
  const quote = inner.search(/["“”]/);
  // In `"a" should be "b"` the first mark is closed early.
  return quote < 0 || inner[quote - 1] === " " ? ` ${inner} ` : message;
}

/** The lines of a message, or the first and last of a very long one. */
export function readLines(message: string): Line[] {
  const text = hideBlocks(unquote(message));
  const lines: Line[] = [];
  for (const { 0: raw, index } of headAndTail([...text.matchAll(LINE)], MAX_LINES)) {
    const { start, end } = trimSpan(text, { start: index, end: index + raw.length });
    if (start === end) continue;
    const gap = text.slice(lines.at(-1)?.end ?? start, start);
    const apart = gap.indexOf("\n") !== gap.lastIndexOf("\n");
    const line = text.slice(start, end);
    const indented = start - index >= 2 || raw[0] === "\t";
    lines.push({ start, end, text: line, indented, apart, marked: MARKED.test(line.slice(0, 2000)) });
  }
  return lines;
}
