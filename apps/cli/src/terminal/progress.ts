import type { Output } from "../frame/shell.js";
import { progressBar } from "./phrases.js";

export interface Progress {
  update(done: number): void;
  /** Takes the line off the terminal, so that other text can follow. */
  clear(): void;
}

/** Silent for quick work. Then one line that redraws on a terminal, or a new line now and then in a log. */
export function showProgress(
  output: Output,
  total: number | undefined,
  { doing = "Reading", unit = "MB", now = Date.now } = {},
): Progress {
  const amount = (n: number) => (unit === "MB" ? (n / 1e6).toFixed(1) : n);
  const interval = output.isTTY ? 200 : 3_000;
  let due = now() + interval;
  let drawn = false;
  return {
    update(done) {
      if (now() < due) return;
      due = now() + interval;
      const line = total
        ? `${doing} ${progressBar(done / total)} ${amount(done)} of ${amount(total)} ${unit}`
        : `${doing} ${amount(done)} ${unit}`;
      drawn = output.isTTY === true;
      output.write(drawn ? `\r${line}\x1b[K` : `${line}\n`);
    },
    clear() {
      if (drawn) output.write("\r\x1b[K");
      drawn = false;
    },
  };
}
