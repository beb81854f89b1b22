import { realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { statOf } from "@cc/base/files";
import type { ToolAction } from "@cc/core";
import { findGit, findUp } from "@cc/settings";
import type { HookCall } from "../hosts/host.js";
import { type JsonObject, listOf, objectOf, textOf } from "../json.js";
import { shellWrites } from "./shell-writes.js";

// Tools are told apart by their names, which differ between hosts and between one host's runtimes.
const RUNS_COMMANDS = /bash|shell|terminal/i;
const WRITES_FILES = /write|edit|replace|create|delete|remove|rename|move|patch|insert/i;
const IS_MCP = /^mcp[_:]/i;
const PATH_KEY = /^(?:(?:file|notebook|absolute|dir|old|new)_?)?path$|^target_?(?:file|notebook)$/i;
const MAX_PATH = 1024;
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;

/** What a tool call would write or run. `undefined` for one that does neither. */
export function toolAction({ tool, cwd }: HookCall, root: string): ToolAction | undefined {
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
    return { command, paths: locate([...shellWrites(command), ...patchedFiles(command)], folder, root) };
  }
  if (!WRITES_FILES.test(name) || input.command === "view") return undefined;
  const patch = /patch/i.test(name) ? textOf(input.command, input.input, input.patch) : undefined;
  const paths = locate([...namedFiles(input), ...patchedFiles(patch ?? "")], resolve(root, cwd ?? "."), root);
  return paths.length > 0 ? { paths } : undefined;
}

function commandOf({ command, cmd }: JsonObject): string | undefined {
  if (!Array.isArray(command)) return textOf(command, cmd);
  return /^-\w*c$/.test(String(command[1])) ? textOf(command[2]) : command.join(" ");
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

/** Absolute paths. One that reaches the project through a link or another worktree is also given under the root. */
function locate(paths: string[], folder: string, root: string): string[] {
  if (paths.length === 0) return [];
  const realRoot = realpathSync.native(root);
  const ours = findGit(realRoot);
  const found = new Set<string>();
  for (const path of new Set(paths.filter(({ length }) => length < MAX_PATH))) {
    const absolute = resolve(folder, path);
    const real = realPath(absolute);
    const theirs = ours && findGit(dirname(real));
    const twin = ours && theirs?.common === ours.common ? join(ours.top, relative(theirs.top, real)) : real;
    found.add(absolute).add(resolve(root, relative(realRoot, twin)));
  }
  return [...found];
}

/** Follows links as far as the path exists. */
function realPath(path: string): string {
  const existing = findUp(path, (folder) => statOf(folder) !== undefined);
  try {
    return existing ? join(realpathSync.native(existing), relative(existing, path)) : path;
  } catch {
    return path;
  }
}
