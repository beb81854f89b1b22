import {
  closeSync,
  constants,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  type Stats,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { codeOf } from "../cc-error.js";
import { decodeLoosely } from "../text-bytes.js";

/** `undefined` when the path leads nowhere, for whatever reason. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** A file's text, or `undefined` when there is no such file. A byte that is no text becomes U+FFFD. */
export function readText(path: string): string | undefined {
  return statOf(path)?.isFile() ? decodeLoosely(readFileSync(path)) : undefined;
}

/** Windows refuses a rename while an editor, an indexer or a virus scanner has the file open. Waits half a second. */
export function renameFile(from: string, to: string): void {
  for (let waitMs = 8; ; waitMs *= 2) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (waitMs > 256 || !["EPERM", "EACCES", "EBUSY"].includes(codeOf(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}

/** Replaces a file in one step, so that no reader sees half of it. */
export function replaceFile(path: string, content: string | Uint8Array, mode?: number): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true, mode: mode === 0o600 ? 0o700 : undefined });
  writeFileSync(draft, content, { mode });
  renameFile(draft, path);
}

/** For a small private file: one write, padded over the old text. A rename or truncation would wait for the disk. */
export function overwriteFile(path: string, text: string): void {
  const size = statOf(path)?.size;
  if (size === undefined) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = openSync(path, constants.O_WRONLY | constants.O_CREAT, 0o600);
  try {
    writeSync(file, text.padEnd(size ?? 0));
  } finally {
    closeSync(file);
  }
}

/** Part of a file as text. Empty when the file cannot be read. */
export function readPart(path: string, start: number, length: number): string {
  if (length <= 0 || !statOf(path)?.isFile()) return "";
  try {
    const file = openSync(path, "r");
    const bytes = Buffer.allocUnsafe(length);
    const count = readSync(file, bytes, 0, length, start);
    closeSync(file);
    return bytes.toString("utf8", 0, count);
  } catch {
    return "";
  }
}

/** The names in a folder, or none when there is no such folder. */
export function listFolder(path: string): string[] {
  return statOf(path)?.isDirectory() ? readdirSync(path) : [];
}
