// Cursor and Copilot also run the hooks that are set up for Claude Code, so one event can arrive twice.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fingerprint } from "@cc/base";
import { readText, statOf } from "@cc/base/files";
import { CcError } from "@cc/core";
import { cursor } from "../hosts/cursor.js";
import type { HookCall, Host } from "../hosts/host.js";
import { HOSTS } from "../hosts/index.js";
import { vscode } from "../hosts/vscode.js";
import type { JsonObject } from "../json.js";

const SAME_EVENT_MS = 10_000;

export function namedHost(name: string | undefined): Host {
  const wanted = name?.toLowerCase() === "copilot" ? "vscode" : name?.toLowerCase();
  const host = HOSTS.find((known) => known.name === wanted);
  if (host) return host;
  const names = HOSTS.map((known) => known.name).join(", ");
  throw new CcError("INVALID_USAGE", `Name the host after "ccx hook": one of ${names}.`);
}

/** The host that really sent a payload. */
export function sendingHost(named: Host, payload: JsonObject): Host {
  if (named.name !== "claude") return named;
  if ("cursor_version" in payload) return cursor;
  return "timestamp" in payload ? vscode : named;
}

/**
 * True when the same event has just come in through the other set of hooks.
 * The two may run at once, so the first to create a file wins. Guards are checked on both.
 */
export function isSecondCopy(state: string, named: Host, sender: Host, call: HookCall): boolean {
  const kind = call.event?.kind ?? "";
  if ((sender !== cursor && sender !== vscode) || !["start", "prompt", "subagent"].includes(kind)) return false;
  const detail = call.text ?? call.subagent ?? "";
  const claim = join(state, "hooks", "conversations", `${fingerprint(`${call.session} ${kind} ${detail}`)}.claim`);
  mkdirSync(dirname(claim), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(claim, named.name, { flag: "wx" });
    return false;
  } catch {
    const isCopy = readText(claim) !== named.name && Date.now() - (statOf(claim)?.mtimeMs ?? 0) < SAME_EVENT_MS;
    if (isCopy) rmSync(claim, { force: true });
    else writeFileSync(claim, named.name);
    return isCopy;
  }
}
