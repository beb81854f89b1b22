import { createInterface } from "node:readline";
import type { Shell } from "../frame/shell.js";
import { usageError } from "../frame/usage-error.js";

/** Asks a person at a terminal. A script or an agent has nobody to ask, and must have said --yes. */
export async function confirm({ stdin, stderr }: Shell, question: string): Promise<boolean> {
  if (!stdin.isTTY || !stderr.isTTY) throw usageError(`${question} There is no terminal to ask on, so add --yes.`);
  stderr.write(`${question} [y/N] `);
  const lines = createInterface({ input: stdin });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(?:es)?$/i.test(value.trim());
}
