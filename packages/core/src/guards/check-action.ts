import { listRules } from "../rules/list-rules.js";
import type { SessionScope } from "../runtime.js";
import type { GuardVerdict, ToolAction } from "../types.js";
import { checkObject, checkTexts, invalid } from "../validate.js";
import { matchGuards } from "./match-guards.js";

export async function checkAction(scope: SessionScope, action: ToolAction): Promise<GuardVerdict[]> {
  const { paths = [], command } = checkObject("The action", action);
  if (command !== undefined && typeof command !== "string") throw invalid("command", "text", command);
  return matchGuards(await listRules(scope), { paths: checkTexts("paths", paths), command }, scope.runtime.root);
}
