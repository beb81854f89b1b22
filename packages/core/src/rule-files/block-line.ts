// A rule as a line of an instruction file. It needs no parser, so that a hook can use it.
import { redact } from "../observe/redact.js";
import { describeConditions } from "../rules/describe-conditions.js";
import type { Rule } from "../types.js";

export const squeezed = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** Without its bullet. Nothing in it can open a tag, a comment, a heading or a list of its own. */
export function blockLine(rule: Rule): string {
  const conditions = describeConditions(rule).join("; ");
  return squeezed(redact(conditions ? `${rule.text} (${conditions})` : rule.text))
    .replace(/(`+)[^`]*\1|<(?=[a-z/!?])/gi, (found) => (found === "<" ? "\\<" : found))
    .replace(/^(?:[#*+-]+(?= |$)|>|```|~~~)/, "\\$&")
    .replace(/^(\d+)([.)] )/, "$1\\$2");
}

/** The paragraphs and list items of a text, outside comments and code. */
export function piecesOf(markdown: string): Set<string> {
  const prose = markdown.replace(/(?<!\\)<!--.*?(?:-->|$)|(?<=^|\n) *(```|~~~).*?(?:\n *\1|$)/gs, "\n\n");
  return new Set(prose.split(/\n[ \t\r]*\n|^[ \t]*(?:[*+-]|\d+[.)])[ \t]|^#.*/m).map(squeezed));
}

/** Whether an agent that has read the text has the rule, conditions and all. */
export function statedIn(markdown: string): (rule: Rule) => boolean {
  const pieces = piecesOf(markdown);
  return (rule) =>
    pieces.has(blockLine(rule)) || (describeConditions(rule).length === 0 && pieces.has(squeezed(rule.text)));
}
