// Which guarded path an action reaches: outright, or through a link, a folder or a wildcard.
import { readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { statOf } from "@cc/base/files";
import ignore from "ignore";
import { findWrites, type Write } from "./find-writes.js";
import { type PathMatcher, pathInRoot, pathMatcher } from "./match-paths.js";
import type { Action, Command } from "./programs.js";

const LONGEST_PATH = 4096;
/** A hook waits for this, so a larger folder is only searched so far, nearest files first. */
const MOST_FILES = 20_000;
/** Tools fill these, and what happens to have a guarded name in there is not the project's. */
const NOT_SEARCHED = /^(?:node_modules|\.git|\.?venv)$/;

/** Lists the files and folders under a folder of the root. Each is read once, and all share the limit. */
function folderLister(root: string): (folder: string, depth: number) => string[] {
  const lists = new Map<string, string[]>();
  let left = MOST_FILES;
  const children = (folder: string) => {
    if (left <= 0 || NOT_SEARCHED.test(folder.slice(folder.lastIndexOf("/") + 1))) return [];
    try {
      const entries = readdirSync(join(root, folder), { withFileTypes: true });
      left -= entries.length;
      return entries.map(
        (entry) => `${folder && `${folder}/`}${entry.name.normalize()}${entry.isDirectory() ? "/" : ""}`,
      );
    } catch {
      return [];
    }
  };
  return (top, depth) => {
    const found = [`${top}/`];
    for (const path of found) {
      const folder = path.slice(0, -1);
      if (!path.endsWith("/") || (folder && folder.split("/").length >= depth)) continue;
      if (!lists.has(folder)) lists.set(folder, children(folder));
      for (const child of lists.get(folder) ?? []) found.push(child);
    }
    return found.slice(1);
  };
}

/** `write.path` is from the root. */
function reachOfWrite(
  { path, deep }: Write,
  guard: PathMatcher,
  root: string,
  list: ReturnType<typeof folderLister>,
): string | undefined {
  if (guard.matches(path) || (guard.matches(path, true) && !statOf(join(root, path))?.isFile())) return path;
  const parts = path.split("/");
  const wild = parts.findIndex((part) => /[*?[]/.test(part));
  if (wild < 0 && !deep) return undefined;
  const top = wild < 0 ? path : parts.slice(0, wild).join("/");
  const depth = deep || path.includes("**") ? Infinity : parts.length;
  const pattern = wild < 0 ? undefined : ignore({ allowRelativePaths: true }).add(`/${path}`);
  const reaches = (inside: string) => {
    const names = inside.replace(/\/$/, "").split("/");
    // A shell's wildcard skips names that begin with a dot.
    const hidden = wild >= 0 && names[wild]?.startsWith(".") && !/^\.|^\*\*/.test(parts[wild] ?? "");
    return !hidden && names.length <= depth && (deep || !inside.endsWith("/")) && (pattern?.ignores(inside) ?? true);
  };
  const named = guard.named.filter((it) => top === "" || it.toLowerCase().startsWith(`${top.toLowerCase()}/`));
  const isGuarded = (it: string) => guard.matches(it.replace(/\/$/, ""), it.endsWith("/"));
  const sure = named.map((it) => (guard.matches(it) ? it : `${it}/`)).find((it) => reaches(it) && isGuarded(it));
  return (sure ?? list(top, depth).find((it) => reaches(it) && isGuarded(it)))?.replace(/\/$/, "");
}

/** Follows links as far as the path exists. */
function realPath(path: string): string {
  try {
    return statOf(path) || dirname(path) === path
      ? realpathSync.native(path)
      : join(realPath(dirname(path)), basename(path));
  } catch {
    return path;
  }
}

/** Makes the search for the first path of an action that some globs cover. */
export function guardedPathFinder(
  action: Action,
  commands: Command[],
  root: string,
  twin?: (path: string) => string | undefined,
) {
  const { paths = [], cwd = "." } = action;
  const realRoot = realPath(root);
  const placesOf = ({ path, deep }: Write): string[] => {
    const named = pathInRoot(root, path, cwd);
    const real = realPath(named === undefined ? resolve(root, cwd, path) : join(root, named));
    const linked = pathInRoot(realRoot, twin?.(real) ?? real);
    // Removing a folder above the root removes the root.
    const above = deep && pathInRoot(real, realRoot) !== undefined ? "" : undefined;
    return [...new Set([named, linked, above])].filter((it) => it !== undefined);
  };
  const look = (path: string) => {
    const [place] = placesOf({ path });
    const stat = place === undefined ? undefined : statOf(join(root, place));
    return stat && (stat.isDirectory() ? "folder" : "file");
  };
  const writes = [...paths.map((path): Write => ({ path })), ...findWrites(commands, look)]
    .filter(({ path }) => path.length <= LONGEST_PATH)
    .flatMap((write) => placesOf(write).map((path) => ({ ...write, path })));
  const list = folderLister(root);
  return (globs: string[]): string | undefined => {
    const guard = writes.length > 0 && pathMatcher(globs, root);
    for (const write of writes) {
      const reached = guard && reachOfWrite(write, guard, root, list);
      if (reached) return reached;
    }
    return undefined;
  };
}
