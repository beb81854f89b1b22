import { fstatSync, writeFileSync } from "node:fs";
import { codeOf, messageOf } from "@cc/base";
import { run } from "./frame/run.js";

/** Runs a command line on this process's own streams. */
export async function runProcess(words: string[]): Promise<void> {
  function fail(error: unknown): void {
    // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
    if (codeOf(error) === "EPIPE") return;
    process.stderr.write(`ccx: Could not write the result: ${messageOf(error)}\n`);
    process.exit(1);
  }
  function writeToFile(text: string): void {
    try {
      writeFileSync(1, text);
    } catch (error) {
      fail(error);
    }
  }
  process.stdout.on("error", fail);
  process.stderr.on("error", () => {});
  // Node's stream for a file takes a short write, as on a full disk, for a whole one.
  const stdout = fstatSync(1).isFile() ? { write: writeToFile, fd: 1 } : process.stdout;
  process.exitCode = await run(words, Object.create(process, { stdout: { value: stdout } }));
}
