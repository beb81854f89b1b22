import { dirname, join, resolve } from "node:path";
import { readText, statOf } from "@cc/base/files";

export interface GitFolders {
  /** The top of this worktree. */
  top: string;
  /** The git folder that all worktrees of the repository share. */
  common: string;
}

/** The nearest folder, from `start` upwards, that passes a test. */
export function findUp(start: string, passes: (folder: string) => boolean): string | undefined {
  for (let folder = start; ; folder = dirname(folder)) {
    if (passes(folder)) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

/** Finds the repository around a folder by reading files, since starting git would slow every hook call. */
export function findGit(start: string): GitFolders | undefined {
  const top = findUp(start, (folder) => statOf(join(folder, ".git")) !== undefined);
  if (top === undefined) return undefined;
  const link = readText(join(top, ".git"));
  const own = resolve(top, link?.replace(/^gitdir:/, "").trim() ?? ".git");
  if (!statOf(join(own, "HEAD"))) return undefined;
  return { top, common: resolve(own, readText(join(own, "commondir"))?.trim() ?? ".") };
}
