import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { CcError } from "@cc/base";
import { ifPresent } from "./file-error.js";
import type { Folder, Writes } from "./folder.js";
import { digestOf, type JournalEntry, journalName, lastBatchName, unfinishedEntries } from "./journal.js";
import { lockName } from "./lock.js";

const stagingName = ".cc/staged";

/** Makes the folders of ccontext-mcp, and ours, which keeps itself out of git. */
export function prepareFolder({ path }: Folder): void {
  for (const name of ["tasks", "archive/tasks", stagingName]) mkdirSync(join(path, name), { recursive: true });
  rmSync(join(path, ".cc/.gitignore"), { force: true });
  writeFileSync(join(path, ".cc/.gitignore"), "*\n");
  mkdirSync(join(path, lockName), { recursive: true });
}

/** Writes all files or none. All that needs room or permission comes before the first change. Needs the lock. */
export function writeBatch(folder: Folder, writes: Writes, confirmLock: () => void): void {
  const batch = randomUUID();
  const journaled = writes.size > 1;
  const entries: JournalEntry[] = [];
  try {
    for (const [name, bytes] of writes) {
      const mode = checkWritable(folder, name);
      const staged = bytes && stage(folder, `${batch}-${entries.length}`, bytes, mode);
      entries.push({ name, staged, before: journaled ? digestOf(folder.bytes(name)) : "" });
    }
    if (journaled) {
      const journal = stage(folder, batch, JSON.stringify(entries));
      stage(folder, "last-batch", batch);
      confirmLock();
      renameSync(join(folder.path, journal), join(folder.path, journalName));
    } else {
      confirmLock();
      install(folder, entries);
    }
  } catch (error) {
    clearStaging(folder, batch);
    throw error;
  }
  if (journaled) finish(folder, entries);
}

/** Finishes the batch of a writer that died. Needs the lock. */
export function recoverBatch(folder: Folder): void {
  if (folder.has(journalName)) finish(folder, unfinishedEntries(folder));
}

function finish(folder: Folder, entries: JournalEntry[]): void {
  install(folder, entries);
  ifPresent(() => renameSync(join(folder.path, stagingName, "last-batch"), join(folder.path, lastBatchName)));
  rmSync(join(folder.path, journalName), { force: true });
  clearStaging(folder, "");
}

function install(folder: Folder, entries: JournalEntry[]): void {
  for (const { name, staged } of entries) {
    if (staged) renameSync(join(folder.path, staged), targetOf(folder, name));
    else rmSync(join(folder.path, name), { force: true });
  }
}

function stage(folder: Folder, name: string, content: Buffer | string, mode?: number): string {
  const path = join(folder.path, stagingName, name);
  if (name === "last-batch") rmSync(path, { force: true });
  writeFileSync(path, content, { flag: "wx" });
  if (mode !== undefined) chmodSync(path, mode);
  return `${stagingName}/${name}`;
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
  const stats = folder.stat(name);
  const target = stats ? targetOf(folder, name) : join(folder.path, name);
  if (stats) accessSync(target, constants.W_OK);
  else if (!folder.has(dirname(name))) mkdirSync(dirname(target), { recursive: true });
  accessSync(dirname(target), constants.W_OK);
  return stats && stats.mode & 0o777;
}

/** A link stays a link, and the file behind it is replaced, unless that lies outside the project. */
function targetOf(folder: Folder, name: string): string {
  const path = join(folder.path, name);
  const target = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() && ifPresent(() => realpathSync(path));
  if (!target) return path;
  const root = join(folder.path, ...folder.label.split("/").map(() => ".."));
  if ([root, folder.path].some((place) => target.startsWith(realpathSync(place) + sep))) return target;
  const message = `${folder.label}/${name} is a link to a file outside the project. Replace the link with the file.`;
  throw new CcError("FILE_INVALID", message);
}
