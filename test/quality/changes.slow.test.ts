import { expect, it } from "vitest";
import { tempFolder } from "../library/set-up.js";
import { briefOf, readCases } from "./run-case.js";

// The floors are a few points below the figures in docs/benchmarks.md, so that only a real loss of quality fails.
it.for([
  { file: "changes-1.jsonl", leastKept: 0.94, mostStale: 0.73 },
  { file: "changes-2.jsonl", leastKept: 0.94, mostStale: 0.76 },
])("keeps what holds and drops what was changed in $file", { timeout: 300_000 }, async (set, { annotate }) => {
  const root = tempFolder();
  const [kept, stale]: [boolean[], boolean[]] = [[], []];
  for (const [seed, item] of readCases(set.file).entries()) {
    const brief = await briefOf(item, seed, { root });
    kept.push(...item.keep.map((words) => brief.includes(words)));
    stale.push(...item.drop.map((words) => brief.includes(words)));
  }
  const share = (outcomes: boolean[]) => outcomes.filter(Boolean).length / outcomes.length;
  await annotate(
    `kept ${share(kept).toFixed(3)} of ${kept.length}, stale ${share(stale).toFixed(3)} of ${stale.length}`,
  );
  expect(share(kept)).toBeGreaterThanOrEqual(set.leastKept);
  expect(share(stale)).toBeLessThanOrEqual(set.mostStale);
});
