import type { Guard, GuardVerdict, Rule } from "../types.js";
import { deriveCommands, derivePaths } from "./derive-guard.js";
import type { Action, Command } from "./programs.js";

/** For a real path outside the root, the file under the root that it stands for, as in another worktree. */
export type Twin = (path: string) => string | undefined;

/** The project's files that an action writes, and those that it may read. */
export async function filesTouched(action: Action, root: string) {
  return (await import("./files-of.js")).filesOf(action, root);
}

/** Whether a command line runs a command, as a guard reads both. */
export async function runsCommand(command: string, line: string, shell?: Action["shell"]): Promise<boolean> {
  return (await import("./match-command.js")).matchesCommands(command, await commandsOf({ command: line, shell }));
}

async function commandsOf({ command, shell }: Action): Promise<Command[]> {
  return command ? (await import("./read-script.js")).readScript(command, shell) : [];
}

function guardOf({ guard, origin, text }: Rule, { command }: Action): Guard {
  if (guard || origin === "agent") return guard ?? { paths: [], commands: [] };
  return { paths: derivePaths(text), commands: command ? deriveCommands(text) : [] };
}

/** The rules that forbid an action, denials first. The parsers load only if a rule has a guard. */
export async function matchGuards(
  rules: readonly Rule[],
  action: Action,
  root: string,
  twin?: Twin,
): Promise<GuardVerdict[]> {
  const verdicts: GuardVerdict[] = [];
  let commands: Command[] | undefined;
  let findPath: ((globs: string[]) => string | undefined) | undefined;
  for (const rule of rules) {
    const guard = guardOf(rule, action);
    if (guard.paths.length + guard.commands.length === 0) continue;
    commands ??= await commandsOf(action);
    let match: string | undefined;
    for (const pattern of commands.length > 0 ? guard.commands : []) {
      if ((await import("./match-command.js")).matchesCommands(pattern, commands)) match = action.command;
    }
    if (match === undefined && guard.paths.length > 0) {
      findPath ??= (await import("./find-guarded-path.js")).guardedPathFinder(action, commands, root, twin);
      match = findPath(guard.paths);
    }
    if (match !== undefined) verdicts.push({ decision: rule.guard ? "deny" : "ask", rule, match });
  }
  return verdicts.sort((a, b) => Number(a.decision === "ask") - Number(b.decision === "ask"));
}
