import { readFileSync } from "node:fs";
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

/**
 * Where a repository was cloned from, the same however it is spelt: `host/path`, or a local git folder.
 * It holds no credentials.
 */
export function originOf(gitFolder: string): string | undefined {
  const file = join(gitFolder, "config");
  const config = statOf(file)?.isFile() ? readFileSync(file, "utf8") : "";
  const remotes = [...config.matchAll(/^\s*\[remote "(.*)"\][^[]*?^\s*url\s*=\s*"?(.*?)"?\s*$/gim)];
  const url = (remotes.find(([, name]) => name === "origin") ?? remotes[0])?.[2];
  if (!url) return undefined;
  const [, host, path] = /^(?:\w[\w+]+:\/\/)?(?:[^/]*@)?([^/\\:]{2,})(?::\d+\/|[:/])(.*)$/.exec(url) ?? [];
  if (host && path && /^[^/]{2,}:/.test(url) && !/^file:/i.test(url)) {
    return `${host}/${path.replace(/^\/+|(?:\.git)?\/*$/g, "")}`.toLowerCase();
  }
  const local = resolve(gitFolder, "..", url.replace(/^file:\/\//i, ""));
  return statOf(join(local, ".git")) ? findGit(local)?.common : local;
}
