import type { Brief } from "../types.js";
import { type Line, oneLine } from "./lines.js";

/** The parts of a brief, in the order in which they appear, with their headings. */
const SECTIONS: Record<Line["kind"], string | undefined> = {
  goal: undefined,
  rule: "Rules in force:",
  plan: undefined,
  done: undefined,
  dead_end: undefined,
  note: "Notes:",
  previous: "The last conversation here, as history only:",
  earlier: "Said in earlier conversations; some of it may no longer apply:",
  remark: "Also said, oldest first:",
  pasted: "From text that the user pasted:",
  request: undefined,
  answer: undefined,
};

/** Lines that compete for room, best first. */
export interface Offer {
  lines: readonly Line[];
  /** The most of the whole room that they may take in this round. @default 1 */
  share?: number;
  /** The most tokens that they may take in this round. */
  most?: number;
}

type CountTokens = (text: string) => number;

/** Takes the offers in turn, each line that still fits. The result is in the order of choice. */
function selectLines(offers: readonly Offer[], room: number, countTokens: CountTokens): Line[] {
  const chosen = new Set<Line>();
  const kinds = new Set<Line["kind"]>();
  let left = room;
  for (const { lines, share = 1, most = room } of offers) {
    let allowance = Math.min(room * share, most);
    for (const line of lines) {
      if (Math.min(left, allowance) < 3) break;
      // A request that was answered would read as still open without its answer.
      if (chosen.has(line) || (line.kind === "request" && line.order > 0 && !kinds.has("answer"))) continue;
      const heading = kinds.has(line.kind) ? undefined : SECTIONS[line.kind];
      const cost = countTokens(heading ? `${heading}\n${line.printed}` : line.printed);
      if (cost > Math.min(left, allowance)) continue;
      chosen.add(line);
      kinds.add(line.kind);
      left -= cost;
      allowance -= cost;
    }
  }
  return [...chosen];
}

function footer({ rules, remarks, notes }: Brief["omitted"]): string[] {
  const parts = Object.entries({ rule: rules, remark: remarks, note: notes }).filter(([, count]) => count > 0);
  const list = parts.map(([noun, count]) => `${count} ${noun}${count === 1 ? "" : "s"}`).join(", ");
  return list ? [`Left out: ${list}. recall finds them.`] : [];
}

export const headerOf = (session: string) =>
  `Context kept for session ${oneLine(session)}. Quoted text is the user's own words.`;

/** Chooses lines and prints them. A caller's counter need not add up line by line, so the whole is counted again. */
export function render(
  offers: readonly Offer[],
  { session, totals, budget }: { session: string; totals: Brief["omitted"]; budget: number },
  countTokens: CountTokens,
): Brief {
  const header = headerOf(session);
  function print(chosen: readonly Line[], withFooter: boolean): Brief {
    const of = (section: string) => chosen.filter(({ kind }) => kind === section).sort((a, b) => a.order - b.order);
    const omitted = {
      rules: totals.rules - of("rule").length,
      remarks: of("remark").reduce((left, { count = 1 }) => left - count, totals.remarks),
      notes: totals.notes - of("note").length,
    };
    const lines = Object.keys(SECTIONS).flatMap(of);
    const body = lines.flatMap(({ kind, printed }, at) =>
      [lines[at - 1]?.kind === kind ? [] : (SECTIONS[kind] ?? []), printed].flat(),
    );
    const speaks = lines.length > 0 || (withFooter && omitted.rules > 0);
    const text = speaks ? [header, ...body, ...(withFooter ? footer(omitted) : [])].join("\n") : "";
    const items = lines.map(({ kind, id, text }) => ({ kind, id, text }));
    return { text, tokens: text ? countTokens(text) : 0, items, omitted };
  }

  // In a very small budget, a goal or a rule is worth more than the word on what was left out.
  for (const withFooter of [true, false]) {
    const fixed = [header, ...(withFooter ? footer(totals) : [])];
    const lines = selectLines(offers, budget - countTokens(fixed.join("\n")), countTokens);
    let brief = print(lines, withFooter);
    while (brief.tokens > budget && lines.pop()) brief = print(lines, withFooter);
    const tooTight = withFooter && lines.length === 0 && offers.some((offer) => offer.lines.length > 0) && budget < 100;
    if (brief.tokens <= budget && !tooTight) return brief;
  }
  return print([], false);
}
