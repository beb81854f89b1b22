import { CcError } from "@cc/core";
import type { Environment } from "@cc/settings";
import { runGit } from "../run-git.js";

export interface DiffChoice {
  /** Only what is staged, as a pre-commit hook wants. */
  staged?: boolean;
  /** All that changed since this branch left `base`, as CI wants. */
  base?: string;
}

/** Paths under `root`, relative to it. By default, all that is not committed. A renamed file counts under both names. */
export function changedFiles(root: string, env: Environment, { staged, base }: DiffChoice): string[] {
  const git = (...args: string[]) => runGit(args, root, env);
  const diff = (...args: string[]) => git("diff", "--name-only", "-z", "--no-renames", "--relative", ...args, "--");
  const since = base === undefined ? [] : [forkPoint(base, root, env)];
  const lists = [diff("--cached", ...since)];
  if (!staged) lists.push(diff(...since), git("ls-files", "-z", "--others", "--exclude-standard"));
  return [...new Set(lists.join("").split("\0"))].filter((path) => path !== "").sort();
}

function forkPoint(base: string, root: string, env: Environment): string {
  const commit = runGit(["merge-base", "--end-of-options", base, "HEAD"], root, env, [0, 1, 128]).trim();
  if (commit) return commit;
  throw new CcError(
    "INVALID_INPUT",
    `git finds no history that HEAD shares with "${base}". Check the name. In a shallow clone, fetch more history.`,
  );
}

/** The commit that the changes are made against. A new repository has none. */
export function baseCommit(root: string, env: Environment, { base = "HEAD" }: DiffChoice): string {
  return runGit(["rev-parse", "--quiet", "--verify", "--end-of-options", `${base}^{commit}`], root, env, [0, 1]).trim();
}
