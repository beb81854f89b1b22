import type { Readable } from "node:stream";

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

/** What a command may touch of its process. `process` itself is one. */
export interface Shell {
  env: Readonly<Record<string, string | undefined>>;
  cwd(): string;
  stdin: Readable & { isTTY?: boolean };
  stdout: Output;
  stderr: Output;
}
