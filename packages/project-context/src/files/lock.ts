import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  unlinkSync,
} from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { CcError, codeOf } from "@cc/base";
import { throwIfCancelled } from "@cc/base/cancel";
import { ifPresent } from "./file-error.js";
import type { Folder } from "./folder.js";

/** A holder that cannot be seen to be dead, being stopped or on another machine, loses the lock after this. */
const abandonedMs = 20_000;
const patienceMs = 60_000;
const markerName = /^\w*\.\d+\.\w*\.lock$/;

/** Process ids mean something only on one machine, and in one container of it. */
const machine = `${hostname()}${fromProc(() => readlinkSync("/proc/self/ns/pid"))}`.replace(/\W/g, "");

export const lockName = ".cc/lock";

/** Whether the lock's folder is there, and this user may write in it. */
export function canLock({ path }: Folder): boolean {
  try {
    accessSync(`${path}/${lockName}`, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Runs work under the folder's lock. Each contender leaves a marker with a name of its own, and
 * holds the lock if it then finds no other. Clearing a dead holder's marker can thus never remove a live one.
 * `work` must call `confirm` just before it changes anything.
 */
export async function withLock<T>(folder: Folder, work: (confirm: () => void) => T | Promise<T>): Promise<T> {
  const directory = `${folder.path}/${lockName}`;
  const started = performance.now();
  for (let attempt = 1; ; attempt++) {
    throwIfCancelled();
    const name = `${machine}.${process.pid}.${Math.random().toString(36).slice(2)}.lock`;
    const marker = `${directory}/${name}`;
    let others: string[];
    closeSync(openSync(marker, "wx"));
    try {
      others = readdirSync(directory).filter((other) => other !== name && markerName.test(other));
      if (others.length === 0) return await work(() => confirm(marker));
    } finally {
      ifPresent(() => unlinkSync(marker));
    }
    for (const other of others) {
      if (isAbandoned(directory, other)) rmSync(`${directory}/${other}`, { force: true });
    }
    if (performance.now() - started > patienceMs) {
      throw new CcError("PLAN_BUSY", "Other processes kept the plan locked for a minute. Try again.");
    }
    await sleep(Math.random() * Math.min(2 * attempt, 25));
  }
}

function confirm(marker: string): void {
  if (existsSync(marker)) return;
  throw new CcError("PLAN_BUSY", "This write was held up for so long that it lost the lock. Try again.");
}

function isAbandoned(directory: string, name: string): boolean {
  const [owner, pid] = name.split(".");
  if (owner === machine && isDead(Number(pid))) return true;
  const stats = statSync(`${directory}/${name}`, { throwIfNoEntry: false });
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) > abandonedMs;
}

function isDead(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
  // A killed process answers signals until its parent collects it.
  return /^State:\s+Z/m.test(fromProc(() => readFileSync(`/proc/${pid}/status`, "utf8")));
}

/** Only Linux has `/proc`, and a sandbox may close it. */
function fromProc(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}
