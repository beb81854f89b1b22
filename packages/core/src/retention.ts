import type { Store } from "@cc/context-store";
import type { Runtime } from "./runtime.js";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** A clock that is wrong tends to be wrong by whole years. */
const LEAP = 300 * DAY;
const lastRuns = new WeakMap<Runtime, number>();

/** Erases what is older than `retainDays`: when a context opens, and then at most once an hour. */
export async function applyRetention(runtime: Runtime): Promise<void> {
  const { retainDays } = runtime.options;
  const now = runtime.now().getTime();
  if (retainDays === undefined || Math.abs(now - (lastRuns.get(runtime) ?? -Infinity)) < HOUR) return;
  lastRuns.set(runtime, now);
  if (await believesClock(runtime.store, now))
    await runtime.store.expire(new Date(Math.max(0, now - retainDays * DAY)));
}

/** After a leap forward, the clock must go on from there for a day. A long break looks the same, and costs that day. */
async function believesClock(store: Store, now: number): Promise<boolean> {
  const stored = await store.values.get("clock");
  const [believed = await lastActivity(store, now), leapt]: number[] = JSON.parse(stored ?? "[]");
  if (now - believed > LEAP) {
    const since = now - (leapt ?? -Infinity);
    const isNew = since < 0 || since > LEAP;
    if (isNew) await store.values.set("clock", JSON.stringify([believed, now]));
    if (isNew || since < DAY) return false;
  }
  if (!stored || leapt || Math.abs(now - believed) > DAY) await store.values.set("clock", JSON.stringify([now]));
  return true;
}

/** The last day of use is left out if there are others, since a hook may have written under the same wrong clock. */
async function lastActivity(store: Store, now: number): Promise<number> {
  let last: number | undefined;
  for (const user of await store.users()) {
    for (const { createdAt, updatedAt } of await store.sessions({ user, ended: true })) {
      for (const time of [createdAt, updatedAt].map(Date.parse)) if (time < now - DAY) last = Math.max(last ?? 0, time);
    }
  }
  return last ?? now;
}
