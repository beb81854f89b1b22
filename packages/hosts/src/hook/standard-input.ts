import { fstatSync, readSync } from "node:fs";
import { codeOf } from "@cc/base";

interface PipeBinding {
  Pipe: new (kind: number) => { open(descriptor: number): number };
}

/** Standard input, without `process.stdin` where that is possible: its modules take a quarter of a Node start. */
export function standardInput(): AsyncIterable<Uint8Array> {
  return process.platform !== "win32" && makeNonBlocking() ? poll() : process.stdin;
}

/**
 * A read that blocks would outlast the deadline, and even `process.exit`, if the host sent nothing.
 * Only this old binding can turn blocking off, so a Node without it takes the slow way.
 */
function makeNonBlocking(): boolean {
  try {
    const { Pipe } = (process as unknown as { binding(name: string): PipeBinding }).binding("pipe_wrap");
    // A terminal is shared with the shell, which expects it to block.
    return !fstatSync(0).isCharacterDevice() && new Pipe(0).open(0) === 0;
  } catch {
    return false;
  }
}

async function* poll(): AsyncGenerator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(65_536);
  for (let size = -1; size !== 0; ) {
    try {
      size = readSync(0, buffer);
      yield Buffer.from(buffer.subarray(0, size));
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      await new Promise((resolve) => setTimeout(resolve, 1).unref());
    }
  }
}
