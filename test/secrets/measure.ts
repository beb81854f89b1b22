// Prints how many made-up secrets are removed and how many look-alikes are touched: `tsx test/secrets/measure.ts`.
import { readFileSync } from "node:fs";
import { redact } from "@cc/core/internal";
import { fill } from "./made-up.js";

const SEEDS = [1, 2, 3, 4, 5];

/** Each line of a fixture, filled in several ways. */
export function casesOf(name: string) {
  const lines = readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), "utf8")
    .trimEnd()
    .split(/\r?\n/);
  return lines.flatMap((line) => SEEDS.map((seed) => fill(line.replaceAll("⏎", "\n"), seed)));
}

/** A secret counts as missed if six of its characters in a row are left. */
export const missed = (name: string): string[] =>
  casesOf(name).flatMap(({ text, values }) => {
    const left = redact(text);
    const pieces = values.flatMap((value) => Array.from(value.slice(5), (_, at) => value.slice(at, at + 6)));
    return pieces.some((piece) => left.includes(piece)) ? [left] : [];
  });

export const touched = (name: string): string[] =>
  casesOf(name).flatMap(({ text }) => (redact(text) === text ? [] : [redact(text)]));

if (process.argv[1] === import.meta.filename) {
  for (const name of process.argv.slice(2)) {
    const wrong = name.startsWith("secrets") ? missed(name) : touched(name);
    console.log(`${name}: ${wrong.length} wrong of ${casesOf(name).length}`, [...new Set(wrong)]);
  }
}
