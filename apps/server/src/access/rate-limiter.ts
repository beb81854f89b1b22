const MINUTE_MS = 60_000;

/** Counts one request. Returns 0 when it may pass, else the seconds until one may. */
export type RateLimiter = (caller: string) => number;

/** A token bucket for each caller, which holds one minute's requests. 0 lifts the limit. */
export function createRateLimiter(perMinute: number, now = () => performance.now()): RateLimiter {
  const buckets = new Map<string, { left: number; at: number }>();
  let sweptAt = now();

  return (caller) => {
    if (perMinute === 0) return 0;
    const at = now();
    if (at - sweptAt > MINUTE_MS) {
      // A bucket that was idle for a minute is full, like one that does not exist.
      for (const [key, bucket] of buckets) if (at - bucket.at > MINUTE_MS) buckets.delete(key);
      sweptAt = at;
    }
    const bucket = buckets.get(caller) ?? { left: perMinute, at };
    const left = Math.min(perMinute, bucket.left + ((at - bucket.at) * perMinute) / MINUTE_MS);
    buckets.set(caller, { left: left < 1 ? left : left - 1, at });
    return left < 1 ? Math.ceil(((1 - left) * 60) / perMinute) : 0;
  };
}
