import { hasCue } from "../model/cues.js";
import { lineFeatures } from "../model/line-features.js";
import { score, sigmoid, type WeightTable } from "../model/weight-table.js";
import type { Line } from "./read-lines.js";

/** Where a tool's output starts in the middle of a line. */
const INLINE_OUTPUT =
  /\b(?:[A-Z]\w{0,40}(?:Error|Exception)|Error|ERROR|FATAL|error(?: [A-Z]+\d+|\[\w+\])): |(?<= failed: |(?:[报報][错錯]|日[志誌])(?:如下)?：|エラー(?:内容)?：)|Context kept for session/;
const MAX_LEAD = 120;

const logSum = (a: number, b: number) => Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));

/**
 * A linear-chain conditional random field. Each line has three scores: that it is pasted, that a paste starts with
 * it, and that one ends before it. This turns them into the same three probabilities, given the whole message.
 */
export function chainOdds(scores: number[][]): number[][] {
  // The log-odds of a paste by the lines that follow, and then by those that came before.
  const ahead = scores.map(() => 0);
  for (let index = scores.length - 1; index > 0; index--) {
    const [pasted = 0, starts = 0, ends = 0] = scores[index] ?? [];
    const rest = pasted + (ahead[index] ?? 0);
    ahead[index - 1] = logSum(rest, ends) - logSum(rest + starts, 0);
  }
  let before = 0;
  return scores.map(([pasted = 0, starts = 0, ends = 0], index) => {
    const rest = pasted + (ahead[index] ?? 0);
    const [started, continued] = [(1 - before) * sigmoid(rest + starts), before * sigmoid(rest - ends)];
    const odds = [started + continued, started, before - continued];
    before = started + continued;
    return odds;
  });
}

/** For each line, how likely it is that the user pasted it. */
export function findPastes(lines: Line[], table: WeightTable): number[] {
  const odds = chainOdds(lineFeatures(lines).map((features) => score(table, features)));
  const pasted = lines.map(({ marked }, index) => (marked ? 1 : (odds[index]?.[0] ?? 0)));
  // Nobody types one line into the middle of a paste, but people do answer between quotations.
  const enclosed = (index: number) =>
    [index - 1, index + 1].every((at) => (pasted[at] ?? 0) > 0.8 && !lines[at]?.marked) &&
    !lines[index]?.apart &&
    !lines[index + 1]?.apart;
  return pasted.map((chance, index) => (enclosed(index) ? Math.max(chance, 0.9) : chance));
}

/** How many of a line's characters come before any text that was pasted into it. */
export function ownLength(line: string): number {
  const colon = line.slice(0, MAX_LEAD).search(/: |：/);
  if (colon > 0 && hasCue("announces", line.slice(0, colon + 1))) return colon + 1;
  const output = line.search(INLINE_OUTPUT);
  return output < 0 || /["'`“「]/.test(line.charAt(output - 1)) ? line.length : output;
}
