import { BASE, FIRST_DIGIT, KEY_LENGTH, type WeightTable, ZERO } from "../src/model/weight-table.js";

const REACH = ZERO - FIRST_DIGIT;

function keyDigits(key: number): number[] {
  return Array.from(
    { length: KEY_LENGTH },
    (_, place) => FIRST_DIGIT + (Math.floor(key / BASE ** (KEY_LENGTH - 1 - place)) % BASE),
  );
}

/** Rounds the weights to one digit each, and keeps the `maxRows` features that weigh most. */
export function packTable(weights: Map<number, number[]>, maxRows: number): WeightTable {
  const kept = [...weights]
    .map(([key, row]) => ({ key, row, size: Math.max(...row.map(Math.abs)) }))
    .sort((a, b) => b.size - a.size)
    .slice(0, maxRows);
  const step = Number(((kept[0]?.size ?? 1) / REACH).toPrecision(3));
  const rows = kept
    .filter(({ size }) => size >= step / 2)
    .sort((a, b) => a.key - b.key)
    .map(({ key, row }) =>
      String.fromCharCode(...keyDigits(key), ...row.map((weight) => ZERO + Math.round(weight / step))),
    );
  return { outputs: kept[0]?.row.length ?? 0, step, rows: rows.join("") };
}
