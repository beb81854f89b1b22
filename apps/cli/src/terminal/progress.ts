import type { Output } from "../frame/shell.js";
import { progressBar } from "./phrases.js";

export interface Progress {
  update(bytes: number): void;
  /** Takes the line off the terminal, so that other text can follow. */
  clear(): void;
}

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** Silent for quick work. Then one line that redraws on a terminal, or a new line now and then in a log. */
export function showProgress(output: Output, total: number | undefined, now = Date.now): Progress {
  const interval = output.isTTY ? 200 : 3_000;
  let due = now() + interval;
  let drawn = false;
  return {
    update(bytes) {
      if (now() < due) return;
      due = now() + interval;
      const line = total
        ? `Reading ${progressBar(bytes / total)} ${megabytes(bytes)} of ${megabytes(total)} MB`
        : `Reading ${megabytes(bytes)} MB`;
      drawn = output.isTTY === true;
      output.write(drawn ? `\r${line}\x1b[K` : `${line}\n`);
    },
    clear() {
      if (drawn) output.write("\r\x1b[K");
      drawn = false;
    },
  };
}
