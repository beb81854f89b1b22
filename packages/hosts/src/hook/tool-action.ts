import { realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { matchGuards } from "@cc/core/internal";
import { findGit } from "@cc/settings";
import type { HookCall } from "../hosts/host.js";
import { type JsonObject, listOf, objectOf, textOf } from "../json.js";

// Tools are told apart by their names, which differ between hosts and between one host's runtimes.
const RUNS_COMMANDS = /bash|shell|terminal|pwsh/i;
const WRITES_FILES = /write|edit|replace|create|delete|remove|rename|move|patch|insert/i;
const IS_MCP = /^mcp[_:]/i;
const PATH_KEY = /^(?:(?:file|notebook|absolute|dir|old|new)_?)?path$|^target_?(?:file|notebook)$/i;
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;

/** What a tool call would write or run. `undefined` for one that does neither. */
export function toolAction({ tool, cwd }: HookCall, root: string): Parameters<typeof matchGuards>[1] | undefined {
  if (!tool || IS_MCP.test(tool.name)) return undefined;
  const { name, input } = tool;
  if (RUNS_COMMANDS.test(name)) {
    const command = commandOf(input);
    if (!command) return undefined;
    const folder = resolve(
      root,
      cwd ?? ".",
      textOf(input.workdir, input.dir_path, input.cwd, input.working_directory) ?? ".",
    );
    const paths = /\bapply_?patch\b/.test(command) ? patchedFiles(command) : [];
    return { command, paths, cwd: folder, shell: /powershell|pwsh/i.test(name) ? "powershell" : "bash" };
  }
  if (!WRITES_FILES.test(name) || input.command === "view") return undefined;
  // Copilot calls its patch tool Edit.
  const patch = textOf(input.command, input.input, input.patch, input.patchText);
  const paths = [...namedFiles(input), ...patchedFiles(patch ?? "")];
  return paths.length > 0 ? { paths, cwd } : undefined;
}

function commandOf({ command, cmd }: JsonObject): string | undefined {
  if (!Array.isArray(command)) return textOf(command, cmd);
  return command.map((word) => `'${String(word).replaceAll("'", "'\\''")}'`.replace(/^'([\w./-]+)'$/, "$1")).join(" ");
}

function namedFiles(input: JsonObject): string[] {
  const parts = [input, ...[input.replacements, input.edits, input.files].flatMap(listOf)];
  return parts.flatMap((part) => {
    if (typeof part === "string") return part;
    return Object.entries(objectOf(part)).flatMap(([key, value]) => (PATH_KEY.test(key) && textOf(value)) || []);
  });
}

function patchedFiles(text: string): string[] {
  return [...text.matchAll(PATCHED_FILE)].map(([, path = ""]) => path.trim());
}

/** A file in another worktree of the project stands for the same one in this. */
export function worktreeTwin(root: string): (path: string) => string | undefined {
  return (path) => {
    const ours = findGit(realpathSync.native(root));
    const theirs = ours && findGit(path);
    return ours && theirs?.common === ours.common ? join(ours.top, relative(theirs.top, path)) : undefined;
  };
}
