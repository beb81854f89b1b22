// Prints how many made-up secrets are removed and how many look-alikes are touched: `tsx test/secrets/measure.ts`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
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

/** Real look-alikes: the installed packages' distinct lines that name a credential or hold a hash or an id. */
function installedLines(): string[] {
  const lines = new Set<string>();
  const folder = join(import.meta.dirname, "../../node_modules");
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || !/\.(?:md|js|ts)$/.test(entry.name)) continue;
    for (const line of readFileSync(join(entry.parentPath, entry.name), "utf8").split("\n")) {
      if (line.length < 200 && /passw|secret|token|api.?key|credential|[\da-f]{32}/i.test(line)) lines.add(line.trim());
    }
  }
  return [...lines];
}

if (process.argv[1] === import.meta.filename) {
  const [left, real] = [missed("secrets-held-out"), installedLines()];
  const changed = real.filter((line) => redact(line) !== line);
  console.log([...left, ...changed].join("\n"));
  console.log(`Held-out secrets left: ${left.length} of ${casesOf("secrets-held-out").length}`);
  console.log(`Real lines touched: ${changed.length} of ${real.length}`);
}
