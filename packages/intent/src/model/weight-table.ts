/**
 * A linear model as text, so that loading it needs no parsing. `rows` holds one row per feature, sorted by key:
 * the key in `KEY_LENGTH` digits, then one digit per output.
 */
export interface WeightTable {
  /** The log-odds of each output where no feature is known. */
  bias: number[];
  /** A digit `n` steps from `ZERO` weighs `n * |n| * step`, which is finer for the many small weights. */
  step: number;
  /** A string, or anything that reads like one: the bundled commands keep the rows in a file. */
  rows: Pick<string, "length" | "charCodeAt">;
}

/** Digits are the characters from "(" to "z". */
export const FIRST_DIGIT = 40;
export const BASE = 83;
export const ZERO = FIRST_DIGIT + (BASE - 1) / 2;
export const KEY_LENGTH = 4;
const KEYS = BASE ** KEY_LENGTH;

/** FNV-1a. Few of the keys are in use, so a feature that was never trained seldom meets another's row. */
export function keyOf(feature: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < feature.length; index++) hash = Math.imul(hash ^ feature.charCodeAt(index), 0x1000193);
  return (hash >>> 0) % KEYS;
}

/** Where the weights for `key` start, or -1. Keys are spread evenly, so interpolation takes about four steps. */
function findRow(rows: WeightTable["rows"], width: number, key: number): number {
  let low = -1;
  let high = rows.length / width;
  let lowKey = -1;
  let highKey = KEYS;
  while (high - low > 1) {
    const row = low + 1 + Math.floor(((key - lowKey) / (highKey - lowKey)) * (high - low - 1));
    let found = 0;
    for (let at = row * width; at < row * width + KEY_LENGTH; at++)
      found = found * BASE + rows.charCodeAt(at) - FIRST_DIGIT;
    if (found === key) return row * width + KEY_LENGTH;
    if (found < key) {
      low = row;
      lowKey = found;
    } else {
      high = row;
      highKey = found;
    }
  }
  return -1;
}

/** Long text has more features, and must not look more certain for that alone. */
export function damping(featureCount: number): number {
  return (40 / (featureCount + 20)) ** 0.5;
}

/** The log-odds of each output. A feature counts once, however often it occurs. */
export function score({ bias, step, rows }: WeightTable, features: string[]): number[] {
  const outputs = bias.length;
  const sums = new Array<number>(outputs).fill(0);
  const keys = new Set(features.map(keyOf));
  for (const key of keys) {
    const at = findRow(rows, KEY_LENGTH + outputs, key);
    if (at < 0) continue;
    for (let output = 0; output < outputs; output++) {
      const digit = rows.charCodeAt(at + output) - ZERO;
      sums[output] = (sums[output] ?? 0) + digit * Math.abs(digit);
    }
  }
  return sums.map((sum, output) => (bias[output] ?? 0) + sum * step * damping(keys.size));
}

export function sigmoid(logOdds = 0): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const powers = scores.map((value) => Math.exp(value - top));
  const total = powers.reduce((sum, value) => sum + value, 0);
  return powers.map((value) => value / total);
}
