import { isoMoment } from "../yaml/bare.js";

export const dayMs = 86_400_000;

let last = { ms: 0, micros: 0 };

/** UTC with microseconds. They count calls within a millisecond, so that the tasks of a batch keep their order. */
export function timestamp(now: Date): string {
  last = { ms: now.getTime(), micros: last.ms === now.getTime() ? Math.min(last.micros + 1, 999) : 0 };
  return now.toISOString().replace("Z", `${String(last.micros).padStart(3, "0")}Z`);
}

/** Milliseconds since 1970, or `undefined` for text that is no ISO time. No zone means UTC. */
export function parseTime(text: string | null): number | undefined {
  if (!text || text.length > 60 || !/^\d{4}-\d\d?-\d/.test(text)) return undefined;
  const iso = (isoMoment(text) ?? text).replace(" ", "T");
  const zoned = !iso.includes("T") || /T.*[Z+-]/.test(iso);
  const time = Date.parse(zoned ? iso : `${iso}Z`);
  return Number.isNaN(time) ? undefined : time;
}

/** Whole days since a time; -1 when it cannot be read. */
export function daysSince(text: string | null, now: Date): number {
  const time = parseTime(text);
  return time === undefined ? -1 : Math.floor((now.getTime() - time) / dayMs);
}
