import { BASE, FIRST_DIGIT, KEY_LENGTH, type WeightTable, ZERO } from "../src/model/weight-table.js";
import type { Fitted } from "./fit.js";

const REACH = ZERO - FIRST_DIGIT;

function keyDigits(key: number): number[] {
  return Array.from(
    { length: KEY_LENGTH },
    (_, place) => FIRST_DIGIT + (Math.floor(key / BASE ** (KEY_LENGTH - 1 - place)) % BASE),
  );
}

/** Rounds the weights to one digit each. */
export function packTable({ bias, rows }: Fitted): WeightTable {
  const largest = rows.reduce((most, { weights }) => Math.max(most, ...weights.map(Math.abs)), 0);
  const step = Number((largest / REACH ** 2).toPrecision(3));
  const digit = (weight: number) => ZERO + Math.sign(weight) * Math.round(Math.sqrt(Math.abs(weight) / step));
  const packed = rows
    .toSorted((a, b) => a.key - b.key)
    .map(({ key, weights }) => String.fromCharCode(...keyDigits(key), ...weights.map(digit)));
  return { bias: bias.map((value) => Number(value.toFixed(3))), step, rows: packed.join("") };
}
