import { mkdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readText, replaceFile } from "@cc/base/files";
import { CcError } from "@cc/core";
import { pathBase, type Settings, type World } from "@cc/settings";
import { lock } from "proper-lockfile";
import { lastFired } from "../hook/trace.js";
import type { Host } from "../hosts/host.js";
import { HOSTS } from "../hosts/index.js";
import { findCommand } from "../setup/find-command.js";
import { HEADLESS } from "./headless.js";
import { runProgram } from "./run-program.js";

/** Requests a day that nobody asked for, in all of the user's projects. */
export const DAILY_CAP = 40;
const DEADLINE_MS = 120_000;
/** Waiting for another review, once a second. With the deadline, it stays below the library's own. */
const PATIENCE = { retries: 150, factor: 1, minTimeout: 1000 };
/** Variables by which a host would take the run for a part of the conversation that started it. */
const OF_CONVERSATION =
  /^(?:CLAUDECODE|CLAUDE_CODE_(?:SESSION_ID|ENTRYPOINT|SSE_PORT)|\w+_PROJECT_DIR|CODEX_(?:SESSION|THREAD)_ID|GEMINI_CLI_IDE_\w+)$/;

export const REVIEW_HOSTS = HOSTS.filter(({ name }) => HEADLESS[name]);

export interface HostReviewOptions {
  world: World;
  settings: Settings;
  /** @default the one that was used last in this project */
  host?: string;
  /** Counts against the daily cap. */
  unasked?: boolean;
  deadlineMs?: number;
}

/** The host whose model reviews, and its program. */
export function reviewingHost({ world, settings, host: named }: HostReviewOptions): { host: Host; program: string } {
  const usedAt = ({ name }: Host) => Math.max(0, ...Array.from(lastFired(settings.state, name).values(), Number));
  const hosts = REVIEW_HOSTS.filter(({ name }) => name === (named ?? name)).sort((a, b) => usedAt(b) - usedAt(a));
  for (const host of hosts) {
    const program = findCommand(host.name, { ...pathBase(world), world });
    if (program) return { host, program };
  }
  const names = named ?? REVIEW_HOSTS.map(({ name }) => name).join(", ");
  throw new CcError(
    "LLM_FAILED",
    `No host to review with is on the PATH (${names}). Install it, or run ccx init --review agent.`,
  );
}

function countRequest(file: string): void {
  const today = new Date().toDateString();
  const [day, sent] = readText(file)?.split("\n") ?? [];
  const before = (day === today && Number(sent)) || 0;
  if (before >= DAILY_CAP) {
    throw new CcError("LLM_FAILED", `Today's ${DAILY_CAP} background reviews are used up. ccx review is not capped.`);
  }
  replaceFile(file, `${today}\n${before + 1}\n`, 0o600);
}

/** Puts a request to a host's own model, with the user's login. One runs at a time for all of the user's projects. */
export async function askHost(request: string, options: HostReviewOptions): Promise<string> {
  const { world, settings, unasked, deadlineMs = DEADLINE_MS } = options;
  const { host, program } = reviewingHost(options);
  mkdirSync(join(settings.home, "review"), { recursive: true, mode: 0o700 });
  const top = realpathSync(join(settings.home, "review"));
  const folder = join(top, "ccx-review");
  const release = await lock(folder, { realpath: false, retries: PATIENCE, onCompromised() {} }).catch((cause) => {
    throw new CcError("LLM_FAILED", "Another review is still running.", { cause });
  });
  const clear = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    if (unasked) countRequest(join(top, "today"));
    clear();
    mkdirSync(folder, { mode: 0o700 });
    const inherited = Object.entries(world.env).filter(([name]) => !OF_CONVERSATION.test(name));
    const env = { ...Object.fromEntries(inherited), PWD: folder, CCX_DISABLE: "1" };
    const place = { cwd: folder, env, deadline: AbortSignal.timeout(deadlineMs) };
    const headless = await HEADLESS[host.name]?.({
      home: host.userFiles({ ...pathBase(world), env }).folder,
      folder,
      model: settings.variables.CCX_REVIEW_MODEL,
      run: (args) => runProgram(program, args, place),
    });
    for (const [path, content] of Object.entries(headless?.files ?? {}))
      replaceFile(join(folder, path), content, 0o600);
    // Hosts read "@path" as an order to attach that file. The user's words are JSON strings, which can spell it otherwise.
    const input = request.replaceAll("@", "\\u0040");
    const run = runProgram(program, headless?.args ?? [], { ...place, env: { ...env, ...headless?.env }, input });
    return await run.finally(headless?.after);
  } finally {
    clear();
    await release().catch(() => undefined);
  }
}
