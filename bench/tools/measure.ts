import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function timeOf(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** The median time of each contender. They take turns, so that a busy moment slows all alike. */
export async function race<Name extends string>(
  { rounds, warmUp = 1 }: { rounds: number; warmUp?: number },
  contenders: Record<Name, (round: number) => unknown>,
): Promise<Record<Name, number>> {
  const runs = (Object.keys(contenders) as Name[]).map((name) => ({ name, times: [] as number[] }));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const { name, times } of runs) times.push(await timeOf(() => contenders[name](round)));
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times.slice(warmUp))])) as Record<Name, number>;
}

export async function inTempFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "cc-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
