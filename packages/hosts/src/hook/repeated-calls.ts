// One event can arrive several times: CC may be set up for the project, for the user and as a plugin,
// and Cursor, VS Code and Copilot also run hooks that were set up for another host.
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "@cc/base";
import { readPart, statOf } from "@cc/base/files";
import { CcError } from "@cc/core";
import type { Environment } from "@cc/settings";
import { copilot } from "../hosts/copilot.js";
import { cursor } from "../hosts/cursor.js";
import type { HookCall, Host } from "../hosts/host.js";
import { HOSTS } from "../hosts/index.js";
import { vscode } from "../hosts/vscode.js";
import type { JsonObject } from "../json.js";
import { conversationsFolder } from "./progress.js";

const SAME_EVENT_MS = 10_000;
const TAIL_BYTES = 8192;

export function namedHost(name: string | undefined): Host {
  const host = HOSTS.find((known) => known.name === name?.toLowerCase());
  if (host) return host;
  const names = HOSTS.map((known) => known.name).join(", ");
  throw new CcError("INVALID_USAGE", `Name the host after "ccx hook": one of ${names}.`);
}

/** The host that really sent a payload. */
export function sendingHost(named: Host, payload: JsonObject, env: Environment): Host {
  if (named.name === "claude" && "cursor_version" in payload) return cursor;
  const isCopilots = named === vscode || (named.name === "claude" && "timestamp" in payload);
  if (!isCopilots) return named;
  return env.COPILOT_CLI ? copilot : vscode;
}

/**
 * True when the same event has just come in by another route.
 * The routes may run at once, so each call appends a line to a file, and the order of the lines decides.
 */
export function isRepeat(state: string, session: string, route: string, call: HookCall): boolean {
  const file = join(conversationsFolder(state), `${fingerprint(session)}.calls`);
  // A prompt's length tells it apart well enough, and cannot give its words away.
  const key = fingerprint(JSON.stringify([call.name, call.reason, call.subagent, call.text?.length, call.tool]));
  const own = `${Date.now()} ${key} ${route} ${Math.random().toString(36).slice(2, 8)}`;
  if (!statOf(file)) mkdirSync(conversationsFolder(state), { recursive: true, mode: 0o700 });
  appendFileSync(file, `${own}\n`, { mode: 0o600 });

  const events: { at: number; routes: string[] }[] = [];
  const tail = readPart(file, Math.max(0, (statOf(file)?.size ?? 0) - TAIL_BYTES), 2 * TAIL_BYTES);
  for (const line of tail.split("\n").filter((line) => line.includes(key))) {
    const [time, , by = ""] = line.split(" ");
    const earlier = events.find(({ at, routes }) => Number(time) - at < SAME_EVENT_MS && !routes.includes(by));
    if (line === own) return earlier !== undefined;
    if (earlier) earlier.routes.push(by);
    else events.push({ at: Number(time), routes: [by] });
  }
  return false;
}
