import type { World } from "@cc/settings";
import type { Self } from "../setup/site.js";
import { HookRun } from "./hook-run.js";
import { readPayload } from "./read-payload.js";
import { namedHost } from "./repeated-calls.js";
import { standardInput } from "./standard-input.js";
import { within } from "./visit.js";

export interface HookOptions {
  /** The word after `ccx hook`. */
  host: string | undefined;
  /** @default this process's standard input */
  stdin?: AsyncIterable<Uint8Array> | string;
  world: World;
  /** How to start `ccx` again. Without it, no review is started. */
  self?: Self;
  /** Which set-up ran the hook. @default "project" */
  via?: string;
  /** When to give up and answer with what is known. @default 3000, and 8000 where a conversation starts */
  deadlineMs?: number;
}

const DEADLINE_MS = 3000;
/** A resumed conversation may have a long past to read. */
const START_DEADLINE_MS = 8000;

/** Handles one event of a host and returns the JSON to print. It never throws. The caller exits 0 at once. */
export async function runHook({ host, stdin, world, self, via = "project", deadlineMs }: HookOptions): Promise<string> {
  const run = new HookRun(world, self);
  const began = Date.now();
  let limit = deadlineMs ?? DEADLINE_MS;
  const timeLeft = () => Math.max(0, began + limit - Date.now());
  try {
    const named = namedHost(host);
    const call = run.read(named, await within(limit, "the host's payload", readPayload(stdin ?? standardInput())));
    if (call.event?.kind === "start") limit = deadlineMs ?? START_DEADLINE_MS;
    await within(timeLeft(), "the database", run.handle(`${named.name}/${via}`, timeLeft()));
  } catch (error) {
    run.report(error);
  }
  await within(timeLeft(), "closing", run.finish()).catch(() => undefined);
  return `${JSON.stringify(run.reply())}\n`;
}
