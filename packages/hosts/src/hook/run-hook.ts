import { CcError } from "@cc/core";
import type { World } from "@cc/settings";
import { namedHost } from "./borrowed-calls.js";
import { HookRun } from "./hook-run.js";
import { readPayload } from "./read-payload.js";
import { standardInput } from "./standard-input.js";

export interface HookOptions {
  /** The word after `ccx hook`. */
  host: string | undefined;
  /** @default this process's standard input */
  stdin?: AsyncIterable<Uint8Array> | string;
  world: World;
  /** When to give up and answer with what is known. @default 3000 */
  deadlineMs?: number;
}

/** Handles one event of a host and returns the JSON to print. It never throws. The caller exits 0 at once. */
export async function runHook({ host, stdin, world, deadlineMs = 3000 }: HookOptions): Promise<string> {
  const run = new HookRun(world);
  let waitingFor = "the host's payload";
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    const giveUp = () => reject(new CcError("HOOK_TIMEOUT", `Gave up on ${waitingFor} after ${deadlineMs} ms.`));
    timer = setTimeout(giveUp, deadlineMs);
  });

  try {
    const named = namedHost(host);
    const payload = await Promise.race([readPayload(stdin ?? standardInput()), deadline]);
    waitingFor = "the database";
    await Promise.race([run.handle(named, payload), deadline]);
  } catch (error) {
    run.report(error);
  }
  await Promise.race([run.finish(), deadline]).catch(() => undefined);
  clearTimeout(timer);
  return `${JSON.stringify(run.reply())}\n`;
}
