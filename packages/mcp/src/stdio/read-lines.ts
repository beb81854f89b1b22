import type { Readable } from "node:stream";

export const MAX_LINE_MIB = 64;
const NEWLINE = 0x0a;

/**
 * Passes on each line that is not blank, and `undefined` for one over the limit, until the input ends. The SDK's
 * transport leaves a broken line unanswered, closes on a long one, and does not notice that the host has gone.
 */
export function readLines(input: Readable, onLine: (line: string | undefined) => void): Promise<void> {
  let parts: Buffer[] = [];
  let bytes = 0;
  const isTooLong = () => bytes > MAX_LINE_MIB * 2 ** 20;

  function collect(part: Buffer) {
    bytes += part.length;
    if (isTooLong()) parts = [];
    else parts.push(part);
  }

  function finishLine() {
    const line = isTooLong() ? undefined : Buffer.concat(parts).toString().trim();
    parts = [];
    bytes = 0;
    if (line !== "") onLine(line);
  }

  input.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; start = end + 1, end = chunk.indexOf(NEWLINE, start)) {
      collect(chunk.subarray(start, end));
      finishLine();
    }
    collect(chunk.subarray(start));
  });
  return new Promise((ended) => {
    input.on("end", finishLine);
    for (const event of ["end", "error", "close"]) input.on(event, () => ended());
  });
}
