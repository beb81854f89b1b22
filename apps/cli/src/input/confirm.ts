import { createInterface } from "node:readline";
import { CcError } from "@cc/core";
import type { Shell } from "../frame/shell.js";
import { usageError } from "../frame/usage-error.js";

const ERASING = "all your sessions and personal rules in this project";

/** Asks a person at a terminal. A script or an agent has nobody to ask, and must have said --yes. */
export async function confirmErasingAll({ stdin, stderr }: Shell): Promise<void> {
  if (!stdin.isTTY || !stderr.isTTY) throw usageError(`This would erase ${ERASING}. To go ahead, add --yes.`);
  stderr.write(`Erase ${ERASING}? [y/N] `);
  const lines = createInterface({ input: stdin });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!/^y(?:es)?$/i.test(value.trim())) throw new CcError("CANCELLED", "Nothing was erased.");
}
