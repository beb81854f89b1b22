// What the hooks leave behind for `ccx doctor`. None of it holds the user's words.
import { join } from "node:path";
import { listFolder, overwriteFile, readText, replaceFile, statOf } from "@cc/base/files";
import { listOf, objectOf, parseJson } from "../json.js";

const FAULTS_KEPT = 20;

export interface Fault {
  at: string;
  host: string;
  event: string;
  code: string;
  message: string;
}

/** Notes that an event fired. The file's time says when. */
export function markFired(state: string, host: string, event: string): void {
  overwriteFile(join(state, "hooks", "fired", `${host}.${event}`), "\n");
}

/** When each of a host's events last fired. */
export function lastFired(state: string, host: string): Map<string, Date> {
  const folder = join(state, "hooks", "fired");
  const fired = new Map<string, Date>();
  for (const name of listFolder(folder)) {
    const [owner, event] = name.split(".");
    const time = statOf(join(folder, name))?.mtime;
    if (owner === host && event && time) fired.set(event, time);
  }
  return fired;
}

export function faultsFile(state: string): string {
  return join(state, "hooks", "faults.json");
}

export function recordFault(state: string, fault: Fault): void {
  replaceFile(faultsFile(state), JSON.stringify([...readFaults(state), fault].slice(-FAULTS_KEPT), null, 2), 0o600);
}

/** Oldest first. */
export function readFaults(state: string): Fault[] {
  return listOf(parseJson(readText(faultsFile(state)) ?? "")).map((entry) => {
    const { at, host, event, code, message } = objectOf(entry);
    return { at: String(at), host: String(host), event: String(event), code: String(code), message: String(message) };
  });
}
