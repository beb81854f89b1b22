import { codeOf, messageOf } from "@cc/base";
import { run } from "./frame/run.js";

/** Runs a command line on this process's own streams. */
export async function runProcess(words: string[]): Promise<void> {
  // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
  process.stdout.on("error", (error) => {
    if (codeOf(error) === "EPIPE") return;
    process.stderr.write(`ccx: Could not write the result: ${messageOf(error)}\n`);
    process.exit(1);
  });
  process.stderr.on("error", () => {});
  process.exitCode = await run(words, process);
}
