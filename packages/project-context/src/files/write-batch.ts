import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { CcError, codeOf } from "@cc/base";
import { renameFile } from "@cc/base/files";
import { listed } from "../problem.js";
import { FileChanged, ifPresent } from "./file-error.js";
import type { Folder, Writes } from "./folder.js";
import { digestOf, isUntouched, type JournalEntry, journalName, lastBatchName, unfinishedEntries } from "./journal.js";
import { lockName } from "./lock.js";

const stagingName = ".cc/staged";

/** Makes the folders of ccontext-mcp, and ours, which keeps itself out of git. */
export function prepareFolder(folder: Folder): void {
  const { path } = folder;
  const names = ["tasks", "archive/tasks", stagingName];
  for (const name of [...names, lockName]) checkInside(folder, name);
  for (const name of names) mkdirSync(join(path, name), { recursive: true });
  rmSync(join(path, ".cc/.gitignore"), { force: true });
  writeFileSync(join(path, ".cc/.gitignore"), "*\n");
  mkdirSync(join(path, lockName), { recursive: true });
  for (const name of ["..", ".", "archive", ".cc"]) flushFolder(join(path, name));
}

/**
 * Writes all files or none, and returns once they are on the disk. All that needs room or permission comes before
 * the first change. `original` gives what a file held when the batch was made from it. Needs the lock.
 */
export function writeBatch(
  folder: Folder,
  writes: Writes,
  original: (name: string) => Buffer | undefined,
  confirmLock: () => void,
): void {
  const batch = randomUUID();
  const entries: JournalEntry[] = [];
  try {
    checkInside(folder, stagingName);
    for (const [name, bytes] of writes) {
      const mode = checkWritable(folder, name);
      const staged = bytes && stage(folder, `${batch}-${entries.length}`, bytes, mode);
      entries.push({ name, staged, before: digestOf(original(name)) });
    }
    if (entries.length <= 1) {
      confirmLock();
      const [passedOver] = install(folder, entries);
      if (passedOver) throw savedMeanwhile(folder, passedOver);
      return;
    }
    const journal = stage(folder, batch, JSON.stringify(entries));
    stage(folder, "last-batch", batch);
    flushFolder(join(folder.path, stagingName));
    const changed = entries.find((entry) => !isUntouched(folder, entry));
    if (changed) throw savedMeanwhile(folder, changed.name);
    confirmLock();
    renameFile(join(folder.path, journal), join(folder.path, journalName));
  } catch (error) {
    clearStaging(folder, batch);
    throw error;
  }
  flushFolder(join(folder.path, ".cc"));
  const passedOver = finish(folder, entries);
  if (passedOver.length === 0) return;
  const message = `Someone saved ${listed(passedOver)} during this write, and their version stays. The rest was written.`;
  throw new CcError("VERSION_CONFLICT", message);
}

function savedMeanwhile(folder: Folder, name: string): FileChanged {
  return new FileChanged("PLAN_BUSY", `Another program keeps saving ${folder.label}/${name}. Try again.`);
}

/** Finishes the batch of a writer that died. Needs the lock. */
export function recoverBatch(folder: Folder): void {
  if (!folder.has(journalName)) return;
  const entries = unfinishedEntries(folder);
  for (const { name } of entries) checkInside(folder, dirname(name));
  finish(folder, entries);
}

function finish(folder: Folder, entries: JournalEntry[]): string[] {
  const passedOver = install(folder, entries);
  ifPresent(() => renameFile(join(folder.path, stagingName, "last-batch"), join(folder.path, lastBatchName)));
  rmSync(join(folder.path, journalName), { force: true });
  clearStaging(folder, "");
  return passedOver;
}

/** Editors take no lock, so each file is looked at once more just before it is replaced. Gives those that differ. */
function install(folder: Folder, entries: JournalEntry[]): string[] {
  const [passedOver, directories] = [[] as string[], new Set<string>()];
  for (const entry of entries) {
    const target = entry.staged ? targetOf(folder, entry.name) : join(folder.path, entry.name);
    if (!isUntouched(folder, entry)) passedOver.push(entry.name);
    else if (entry.staged) renameFile(join(folder.path, entry.staged), target);
    else rmSync(target, { force: true });
    directories.add(dirname(target));
  }
  for (const directory of directories) flushFolder(directory);
  return passedOver;
}

function stage(folder: Folder, name: string, content: Buffer | string, mode?: number): string {
  const path = join(folder.path, stagingName, name);
  if (name === "last-batch") rmSync(path, { force: true });
  writeFileSync(path, content, { flag: "wx", flush: name !== "last-batch" });
  if (mode !== undefined) chmodSync(path, mode);
  return `${stagingName}/${name}`;
}

/** A rename lasts only once its folder is flushed. Windows and some network disks cannot do that, and need not. */
function flushFolder(path: string): void {
  let handle: number | undefined;
  try {
    handle = openSync(path, "r");
    fsyncSync(handle);
  } catch (error) {
    if (codeOf(error) === "EIO") throw error;
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/** Removes only what this module names, in case the folder is a link to somewhere else. */
function clearStaging({ path }: Folder, prefix: string): void {
  for (const name of ifPresent(() => readdirSync(join(path, stagingName))) ?? []) {
    const isOurs = /^[\da-f-]{36}(?:-\d+)?$/.test(name) && name.startsWith(prefix);
    if (isOurs) rmSync(join(path, stagingName, name), { force: true });
  }
}

/** Gives the mode of the file that is there, for its successor to keep. */
function checkWritable(folder: Folder, name: string): number | undefined {
  checkInside(folder, name);
  const stats = folder.stat(name);
  const target = stats ? targetOf(folder, name) : join(folder.path, name);
  if (stats) accessSync(target, constants.W_OK);
  else if (!folder.has(dirname(name)) && mkdirSync(dirname(target), { recursive: true })) flushFolder(folder.path);
  accessSync(dirname(target), constants.W_OK);
  return stats && stats.mode & 0o777;
}

/** A link stays a link, and the file behind it is replaced. */
function targetOf(folder: Folder, name: string): string {
  const path = join(folder.path, name);
  return (isLink(path) && ifPresent(() => realpathSync(path))) || path;
}

const isLink = (path: string) => ifPresent(() => lstatSync(path, { throwIfNoEntry: false }))?.isSymbolicLink();

/** Links come with a clone, so no write follows one out of the project. A folder that the user named elsewhere is theirs. */
export function checkInside({ root, path, label }: Folder, name: string): void {
  const start = path.startsWith(root + sep) ? root : path;
  for (let place = join(path, name); place.length > start.length; place = dirname(place)) {
    const target = isLink(place) && ifPresent(() => realpathSync(place));
    if (!target || [root, start].some((home) => (target + sep).startsWith(realpathSync(home) + sep))) continue;
    const shown = posix.join(label, relative(path, place).replaceAll(sep, "/"));
    const fix = place === path ? "Name that folder with CCX_CONTEXT_DIR." : "Replace the link with what it points to.";
    throw new CcError("FILE_INVALID", `${shown} is a link to ${target}, outside the project. ${fix}`);
  }
}
