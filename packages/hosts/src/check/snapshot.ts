import { mkdirSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import type { Environment } from "@cc/settings";
import { runGit } from "../run-git.js";

export interface Project {
  root: string;
  directory: string;
}

/** Copies the plan's folder into `scratch`, as a commit has it or else as it is staged. */
export function snapshot({ root, directory }: Project, env: Environment, scratch: string, commit?: string): Project {
  const inRoot = relative(root, resolve(root, directory));
  const prefix = runGit(["rev-parse", "--show-prefix"], root, env).replace(/\r?\n$/, "");
  // git has no version of a folder outside the repository.
  if (isAbsolute(inRoot) || join(prefix, inRoot).startsWith("..")) return { root, directory };
  const top = join(scratch, commit ? "commit" : "staged");
  mkdirSync(join(top, prefix), { recursive: true });
  const withIndex = commit ? { ...env, GIT_INDEX_FILE: join(scratch, "index") } : env;
  const git = (args: string[], input?: string) => runGit(args, root, withIndex, [0], input);
  if (commit) git(["read-tree", "--no-sparse-checkout", commit]);
  const files = git(["--literal-pathspecs", "ls-files", "-z", "--", inRoot || "."]);
  git(["checkout-index", "--ignore-skip-worktree-bits", `--prefix=${top}/`, "-z", "--stdin"], files);
  return { root: join(top, prefix), directory: inRoot || "." };
}
