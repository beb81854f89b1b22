import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const CCX = fileURLToPath(new URL("../../apps/cli/dist/ccx.cjs", import.meta.url));

export interface ServerProcess {
  url: string;
  /** Sends a signal and resolves to the exit code. */
  stop(signal: NodeJS.Signals): Promise<number | null>;
}

/** Runs the built `ccx`, and resolves once it has printed an address that matches `ready`. */
export function spawnServer(
  args: string[],
  env: Record<string, string>,
  ready = /http:\/\/127\.0\.0\.1:\d+/,
): Promise<ServerProcess> {
  const child = spawn(process.execPath, [CCX, ...args], { env, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "close");
  async function stop(signal: NodeJS.Signals) {
    child.kill(signal);
    await exited;
    return child.exitCode;
  }

  return new Promise((resolve, reject) => {
    let lastLine = "";
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        lastLine = line;
        const url = ready.exec(line)?.[0];
        if (url) resolve({ url, stop });
      });
    }
    exited.then(() => reject(new Error(`ccx ${args.join(" ")} ended: ${lastLine}`)), reject);
  });
}
