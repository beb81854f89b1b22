import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { CcError } from "@cc/core";
import type { Environment } from "@cc/settings";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";

export interface ProgramOptions {
  cwd: string;
  env: Environment;
  input?: string;
  deadline: AbortSignal;
}

const IS_WINDOWS = process.platform === "win32";

/** Returns what a program prints. Whatever it started ends with it, at the deadline, or with this process. */
export async function runProgram(program: string, args: string[], options: ProgramOptions): Promise<string> {
  const { cwd, env, input = "", deadline } = options;
  const child = spawn(program, args, { cwd, env, detached: !IS_WINDOWS, windowsHide: true });
  const { stdin, stdout, stderr, pid } = child;
  function endAll() {
    if (pid === undefined) return;
    try {
      if (!IS_WINDOWS) process.kill(-pid, "SIGKILL");
      else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    } catch {
      // Nothing was left.
    }
  }
  const forget = onExit(endAll);
  child.once("exit", endAll);
  // A program that fails at once does not read its input.
  stdin?.on("error", () => {}).end(input);
  try {
    const read = (stream: typeof stdout) => (stream ? text(stream) : "");
    const [output, errors] = await Promise.all([
      read(stdout),
      read(stderr),
      once(child, "close", { signal: deadline }),
    ]);
    if (child.exitCode === 0) return output;
    const said = lastWords(`${errors}\n${output}`, input);
    throw new CcError("LLM_FAILED", `${basename(program)} ended with ${child.exitCode ?? child.signalCode}. ${said}`);
  } catch (error) {
    if (!deadline.aborted) throw error;
    endAll();
    throw new CcError("LLM_FAILED", `${basename(program)} gave no answer in time.`);
  } finally {
    forget();
  }
}

/** The line that best says what went wrong. Some programs echo their input, and that is the user's words. */
function lastWords(printed: string, input: string): string {
  const lines = stripVTControlCharacters(printed)
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /\w/.test(line) && !input.includes(line) && !/^at |"quote"/.test(line));
  return (lines.findLast((line) => /error|log ?in|auth|limit/i.test(line)) ?? lines.at(-1) ?? "").slice(0, 200);
}
