import { spawnSync } from "node:child_process";
import { CcError } from "@cc/core";
import type { Environment } from "@cc/settings";

/** Git's output. Throws `GIT_FAILED` with git's own words unless it exits with one of `okCodes`. */
export function runGit(args: string[], cwd: string, env: Environment, okCodes = [0], input?: string): string {
  const { status, stdout, stderr, error } = spawnSync("git", args, {
    cwd,
    env,
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (error)
    throw new CcError("GIT_FAILED", "git could not be started. Check that it is on the PATH.", { cause: error });
  if (status !== null && okCodes.includes(status)) return stdout;
  throw new CcError("GIT_FAILED", `git ${args[0]} failed: ${stderr.trim().split("\n")[0]}`);
}
