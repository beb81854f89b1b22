import type { BriefItem, Rule } from "../types.js";

/** The parts of a brief, in the order in which they appear. */
export const SECTIONS = ["goal", "rule", "plan", "done", "dead_end", "note", "remark"] as const;

/** One line that may go into a brief. */
export interface Line extends BriefItem {
  /** As it is printed. */
  printed: string;
  /** Its place within its section. */
  order: number;
}

/** No line break, control or direction character survives, so stored text cannot start a line of its own. */
export function oneLine(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes
  return text.replace(/[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+/g, " ").trim();
}

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Quotation marks are kept for the user's own words. */
export function attributed(text: string, origin: Rule["origin"]): string {
  return origin === "user" ? `"${oneLine(text)}"` : `(${origin}) ${oneLine(text)}`;
}

export function printRule(rule: Rule): string {
  const marks = [
    rule.temporary && "for now",
    rule.guard && "guarded",
    rule.mayReplace && `may replace ${rule.mayReplace}`,
  ].filter(Boolean);
  return `- ${oneLine(rule.id)} ${attributed(rule.text, rule.origin)}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`;
}
