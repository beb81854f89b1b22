import type { Runtime } from "./runtime.js";

const HOUR = 3_600_000;
const lastRuns = new WeakMap<Runtime, number>();

/** Erases what is older than `retainDays`: when a context opens, and then at most once an hour. */
export async function applyRetention(runtime: Runtime): Promise<void> {
  const { retainDays } = runtime.options;
  const now = runtime.now().getTime();
  if (retainDays === undefined || now - (lastRuns.get(runtime) ?? -Infinity) < HOUR) return;
  lastRuns.set(runtime, now);
  await runtime.store.expire(new Date(Math.max(0, now - retainDays * 24 * HOUR)));
}
