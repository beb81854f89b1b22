import { accessSync, constants, createReadStream, createWriteStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { statOf } from "@cc/base/files";
import { CcError } from "@cc/core";

/** A path, or bytes such as `process.stdin`. */
export type TranscriptSource = string | AsyncIterable<Uint8Array>;

/** A file that can be read twice. A pipe is copied to a private temporary one, which `release` removes. */
export async function asFile(source: TranscriptSource): Promise<{ path: string; release(): void }> {
  if (typeof source === "string" && checkPath(source)) return { path: source, release() {} };
  const folder = mkdtempSync(join(tmpdir(), "ccx-"));
  const copy = { path: join(folder, "transcript"), release: () => rmSync(folder, { recursive: true, force: true }) };
  try {
    await pipeline(typeof source === "string" ? createReadStream(source) : source, createWriteStream(copy.path));
    return copy;
  } catch (error) {
    copy.release();
    throw error;
  }
}

/** Throws unless the path can be read. True for a regular file. */
function checkPath(path: string): boolean {
  const stats = statOf(path);
  if (!stats) throw new CcError("FILE_NOT_FOUND", `There is no file ${path}. Check the transcript's path.`);
  if (stats.isDirectory()) throw new CcError("INVALID_TRANSCRIPT", `${path} is a folder. Name one transcript in it.`);
  try {
    accessSync(path, constants.R_OK);
  } catch (cause) {
    throw new CcError("INVALID_TRANSCRIPT", `${path} cannot be read. Check its permissions.`, { cause });
  }
  return stats.isFile();
}
