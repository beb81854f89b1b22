import type { BriefItem, Rule } from "../types.js";

/** One line that may go into a brief. */
export interface Line extends BriefItem {
  /** As it is printed. */
  printed: string;
  /** Its place within its section. */
  order: number;
  /** How many statements it quotes. @default 1 */
  count?: number;
}

/** No line break, control or direction character survives, so stored text cannot start a line of its own. */
export function oneLine(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes
  return text.replace(/[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069][\s\x00-\x1f]*/g, " ").trim();
}

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** The start and the end of a text, in about this many tokens. `head` is the start's share. */
export function excerpt(text: string, tokens: number, head: number, countTokens: (text: string) => number): string {
  const sample = text.length > 4000 ? text.slice(0, 2000) + text.slice(-2000) : text;
  const length = Math.floor((tokens * sample.length) / Math.max(1, countTokens(sample)));
  if (text.length <= length) return text;
  const start = text.slice(0, Math.floor(length * head)).replace(/ \S{0,15}$|[\ud800-\udbff]$/, "");
  const end = text.slice(start.length - length).replace(/^\S{0,15} |^[\udc00-\udfff]/, "");
  return `${start} … ${end}`;
}

/** Between marks that the text does not hold, so that it stays exact and is plainly one quotation. */
export function quoted(text: string): string {
  const words = oneLine(text);
  const [open, close] =
    ['""', "“”", "«»", "「」"].find((marks) => ![...marks].some((mark) => words.includes(mark))) ?? "";
  return open ? `${open}${words}${close}` : JSON.stringify(words);
}

/** Quotation marks are kept for the user's own words. */
export function attributed(text: string, origin: Rule["origin"]): string {
  return origin === "user" ? quoted(text) : `(${origin}) ${oneLine(text)}`;
}

export function marked(line: string, marks: readonly (string | false | undefined)[]): string {
  const shown = marks.filter(Boolean);
  return shown.length > 0 ? `${line} (${shown.join(", ")})` : line;
}
