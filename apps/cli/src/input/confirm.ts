import { createInterface } from "node:readline";
import type { Shell } from "../frame/shell.js";

/** Asks a person at a terminal. A script has nobody to ask, and means what it says. */
export async function confirm({ stdin, stderr }: Shell, question: string): Promise<boolean> {
  if (!stdin.isTTY || !stderr.isTTY) return true;
  stderr.write(`${question} [y/N] `);
  const lines = createInterface({ input: stdin });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(?:es)?$/i.test(value.trim());
}
