import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Guard, GuardVerdict, Rule, ToolAction } from "../types.js";
import { deriveCommands, derivePaths } from "./derive-guard.js";
import { matchesCommand } from "./match-command.js";

/** As in .gitignore: a name with no slash matches at any depth, and a folder covers what is in it. */
function expand(glob: string, root: string): string[] {
  const inRoot = isAbsolute(glob) && !relative(root, glob).startsWith("..") ? `/${relative(root, glob)}` : glob;
  const trimmed = inRoot.replaceAll("\\", "/").replace(/\/(?:\*\*)?$/, "");
  const anchored = inRoot.replace(/\/$/, "").includes("/");
  const pattern = anchored ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
  return pattern === "" ? ["**"] : [pattern, `${pattern}/**`];
}

async function firstMatch({ paths, commands }: Guard, files: string[], action: ToolAction, root: string) {
  const { command } = action;
  if (command && commands.some((pattern) => matchesCommand(pattern, command))) return command;
  if (paths.length === 0 || files.length === 0) return undefined;
  const { default: picomatch } = await import("picomatch/posix.js");
  const matches = picomatch(
    paths.flatMap((glob) => expand(glob, root)),
    { dot: true, nocase: true },
  );
  return files.find((file) => matches(file));
}

/** The rules that forbid an action, denials first. */
export async function matchGuards(rules: readonly Rule[], action: ToolAction, root: string): Promise<GuardVerdict[]> {
  const files = (action.paths ?? [])
    .map((path) => relative(root, resolve(root, path)).replaceAll(sep, "/"))
    .filter((path) => path !== "" && !path.startsWith("../"));
  const verdicts: GuardVerdict[] = [];
  for (const rule of rules) {
    if (!rule.guard && rule.origin === "agent") continue;
    const guard = rule.guard ?? {
      paths: files.length > 0 ? derivePaths(rule.text) : [],
      commands: action.command ? deriveCommands(rule.text) : [],
    };
    const match = await firstMatch(guard, files, action, root);
    if (match !== undefined) verdicts.push({ decision: rule.guard ? "deny" : "ask", rule, match });
  }
  return verdicts.sort((a, b) => Number(a.decision === "ask") - Number(b.decision === "ask"));
}
