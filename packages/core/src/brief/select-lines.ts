import type { Line } from "./lines.js";
import { HEADINGS } from "./render.js";

/** Lines that compete for room, best first. */
export interface Offer {
  lines: readonly Line[];
  /** The most of the whole room that they may take in this round. @default 1 */
  share?: number;
}

/** Takes the offers in turn, each line that still fits. The result is in the order of choice. */
export function selectLines(offers: readonly Offer[], room: number, countTokens: (text: string) => number): Line[] {
  const chosen = new Set<Line>();
  const headed = new Set<Line["kind"]>();
  let left = room;
  for (const { lines, share = 1 } of offers) {
    let allowance = room * share;
    for (const line of lines) {
      if (Math.min(left, allowance) < 3) break;
      if (chosen.has(line)) continue;
      const heading = headed.has(line.kind) ? undefined : HEADINGS[line.kind];
      const cost = countTokens(heading ? `${heading}\n${line.printed}` : line.printed);
      if (cost > Math.min(left, allowance)) continue;
      chosen.add(line);
      headed.add(line.kind);
      left -= cost;
      allowance -= cost;
    }
  }
  return [...chosen];
}
