/** One figure beside what it is compared with. */
export interface Result {
  what: string;
  value: number;
  against: string;
  base: number;
  /** @default "ms" */
  unit?: string;
}

const short = (value: number) => Number(value.toPrecision(3)).toLocaleString("en-US", { maximumFractionDigits: 4 });

export function formatResults(results: Result[]): string {
  const rows = results.map(({ what, value, against, base, unit = "ms" }) => [
    what,
    `${short(value)} ${unit}`,
    against,
    `${short(base)} ${unit}`,
    `×${short(value / base)}`,
  ]);
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => `  ${row.map((cell, at) => cell.padEnd(width(at))).join("  ")}`.trimEnd()).join("\n");
}
