/** "1 rule", "1,200 turns". */
export function count(amount: number, noun: string): string {
  return `${String(amount).replace(/\B(?=(?:\d{3})+$)/g, ",")} ${noun}${amount === 1 ? "" : "s"}`;
}

const UNITS = [
  [86_400, "d"],
  [3_600, "h"],
  [60, "m"],
] as const;

/** "40s", "5m", "3h", "2d". */
export function duration(seconds: number): string {
  const [size, unit] = UNITS.find(([size]) => seconds >= size) ?? [1, "s"];
  return `${Math.floor(Math.max(0, seconds) / size)}${unit}`;
}

export function ago(time: string): string {
  return `${duration((Date.now() - Date.parse(time)) / 1000)} ago`;
}

export function progressBar(share: number, width = 12): string {
  const filled = Math.floor(Math.min(1, share) * width);
  return "█".repeat(filled) + "░".repeat(width - filled);
}
