import { createInterface } from "node:readline";
import { CcError } from "@cc/core";
import type { Shell } from "../frame/shell.js";
import { usageError } from "../frame/usage-error.js";

export const isTerminal = ({ stdin, stderr }: Shell): boolean => Boolean(stdin.isTTY && stderr.isTTY);

/** Asks a person at a terminal. Anything but yes is no. */
export async function confirm({ stdin, stderr }: Shell, question: string): Promise<boolean> {
  stderr.write(`${question} [y/N] `);
  if (stdin.readableEnded) return false;
  const lines = createInterface({ input: stdin });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(?:es)?$/i.test(value.trim());
}

/** A script or an agent has nobody to ask, and must have said --yes. */
export async function confirmErasingAll(shell: Shell, global: boolean): Promise<void> {
  const what = `all your sessions and personal rules in this project${global ? ", and your global rules" : ""}`;
  if (!isTerminal(shell)) throw usageError(`This would erase ${what}. To go ahead, add --yes.`);
  if (!(await confirm(shell, `Erase ${what}?`))) throw new CcError("CANCELLED", "Nothing was erased.");
}
