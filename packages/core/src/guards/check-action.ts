import { listRules } from "../rules/list-rules.js";
import type { SessionScope } from "../runtime.js";
import type { GuardVerdict } from "../types.js";
import { checkChoice, checkObject, checkText, checkTexts, invalid, optional } from "../validate.js";
import { matchGuards } from "./match-guards.js";
import type { Action } from "./programs.js";

export async function checkAction(scope: SessionScope, action: Action): Promise<GuardVerdict[]> {
  const { paths = [], command, cwd, shell } = checkObject("The action", action);
  if (command !== undefined && typeof command !== "string") throw invalid("command", "text", command);
  const checked = {
    paths: checkTexts("paths", paths),
    command,
    cwd: optional(cwd, () => checkText("cwd", cwd)),
    shell: optional(shell, () => checkChoice("shell", shell, ["bash", "powershell"] as const)),
  };
  return matchGuards(await listRules(scope), checked, scope.runtime.root);
}
