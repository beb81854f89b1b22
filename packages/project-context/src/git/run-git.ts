import { spawnSync } from "node:child_process";

/** What git printed, and its exit code. `status` is `null` where git is not installed. */
export function runGit(cwd: string, ...args: string[]): { status: number | null; output: Buffer } {
  const { status, stdout } = spawnSync("git", args, { cwd, maxBuffer: 64 * 1024 * 1024, windowsHide: true });
  return { status, output: stdout ?? Buffer.alloc(0) };
}

/** The output of a git command that worked. */
export function askGit(cwd: string, ...args: string[]): Buffer | undefined {
  const { status, output } = runGit(cwd, ...args);
  return status === 0 ? output : undefined;
}
