import type { Brief } from "../types.js";
import { type Line, oneLine, SECTIONS } from "./lines.js";

export const HEADINGS: Partial<Record<Line["kind"], string>> = {
  rule: "Rules in force:",
  note: "Notes:",
  remark: "Also said:",
};

export const header = (session: string) =>
  `Context kept for session ${oneLine(session)}. Quoted text is the user's own words.`;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function footer({ rules, remarks, notes }: Brief["omitted"]): string {
  const parts = Object.entries({ rule: rules, remark: remarks, note: notes }).filter(([, count]) => count > 0);
  const list = parts.map(([noun, count]) => counted(count, noun)).join(", ");
  return list && `Left out: ${list}. recall finds them.`;
}

export function lastConversation({ id, rules }: { id: string; rules: number }): string {
  const session = /^[\w.:@-]+$/.test(id) ? id : "ID";
  return `The last conversation had ${counted(rules, "rule")}, not in force here. get_brief with session_id ${session}, or \`ccx brief --session ${session}\`, shows them.`;
}

export function inOrder(lines: readonly Line[]): Line[] {
  return SECTIONS.flatMap((kind) => lines.filter((line) => line.kind === kind).sort((a, b) => a.order - b.order));
}

/** The lines under their headings. */
export function renderBody(lines: readonly Line[]): string[] {
  return inOrder(lines).flatMap((line, at, all) => {
    const heading = all[at - 1]?.kind === line.kind ? undefined : HEADINGS[line.kind];
    return heading ? [heading, line.printed] : line.printed;
  });
}
