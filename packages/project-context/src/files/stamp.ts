import type { Stats } from "node:fs";

/** What changes whenever a file does. */
export type Stamp = readonly number[];

export function stampOf(stats: Stats | undefined): Stamp {
  return stats ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs] : [-1];
}

export function isSameStamp(a: Stamp, b: Stamp): boolean {
  return a.length === b.length && a.every((part, index) => part === b[index]);
}

/** File times move in ticks, of up to 2 s on some disks. Within a tick, a second write can leave the same stamp. */
export function hasSettled({ ctimeMs }: Stats): boolean {
  return Date.now() - ctimeMs > (ctimeMs % 1000 === 0 ? 2500 : 50);
}
