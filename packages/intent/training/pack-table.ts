import { BASE, FIRST_DIGIT, KEY_LENGTH, type WeightTable, ZERO } from "../src/model/weight-table.js";
import type { Row } from "./fit.js";

const REACH = ZERO - FIRST_DIGIT;

function keyDigits(key: number): number[] {
  return Array.from(
    { length: KEY_LENGTH },
    (_, place) => FIRST_DIGIT + (Math.floor(key / BASE ** (KEY_LENGTH - 1 - place)) % BASE),
  );
}

/** Rounds the weights to one digit each, and keeps the `maxRows` features that weigh most and occur most. */
export function packTable(rows: Row[], maxRows: number): WeightTable {
  const sized = rows.map((row) => ({ ...row, size: Math.max(...row.weights.map(Math.abs)) }));
  const step = Number((sized.reduce((most, { size }) => Math.max(most, size), 0) / REACH ** 2).toPrecision(3));
  const digit = (weight: number) => ZERO + Math.sign(weight) * Math.round(Math.sqrt(Math.abs(weight) / step));
  const packed = sized
    .sort((a, b) => b.size * b.count ** 0.25 - a.size * a.count ** 0.25)
    .slice(0, maxRows)
    .sort((a, b) => a.key - b.key)
    .map(({ key, weights }) => String.fromCharCode(...keyDigits(key), ...weights.map(digit)));
  return { outputs: rows[0]?.weights.length ?? 0, step, rows: packed.join("") };
}
