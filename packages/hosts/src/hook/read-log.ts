import { closeSync, openSync, readSync } from "node:fs";
import { CcError } from "@cc/core";
import type { LogEntry, LogFormat, LogMemo } from "../hosts/host.js";
import { isObject, parseJson } from "../json.js";

const BLOCK_BYTES = 1 << 22;
const NEWLINE = 0x0a;

export interface LogPart {
  entries: LogEntry[];
  /** How many of them an earlier call has dealt with. */
  known: number;
  /** The byte after the last whole line. */
  end: number;
  memo: LogMemo;
}

/** Reads the bytes `from` to `to` of a host's log, of which those before `knownTo` were read before. */
export function readLog(
  format: LogFormat,
  path: string,
  { from, to, knownTo = 0, memo = {} }: { from: number; to: number; knownTo?: number; memo?: LogMemo },
): LogPart {
  const part: LogPart = { entries: [], known: 0, end: from, memo: { ...memo } };
  const readLine = format.createReader(part.memo);
  let [lines, isKnown] = [0, from > 0];
  for (const line of linesOf(path, from, to)) {
    const record = parseJson(line.toString().trim());
    // The host may be in the middle of writing it.
    if (record === undefined && line.at(-1) !== NEWLINE) break;
    lines++;
    part.end += line.length;
    if (!isObject(record)) continue;
    isKnown ||= format.recognizes(record);
    part.entries.push(...readLine(record));
    if (part.end <= knownTo) part.known = part.entries.length;
  }
  if (isKnown || lines < 3) return part;
  throw new CcError("LOG_UNKNOWN", `CC does not understand ${path}, so it has only what the hooks were given.`);
}

function* linesOf(path: string, from: number, to: number): Generator<Buffer> {
  const file = openSync(path, "r");
  try {
    let pieces: Buffer[] = [];
    for (let at = from; at < to; ) {
      const room = Buffer.allocUnsafe(Math.min(BLOCK_BYTES, to - at));
      let block = room.subarray(0, readSync(file, room, 0, room.length, at));
      at = block.length === 0 ? to : at + block.length;
      for (let end = block.indexOf(NEWLINE); end >= 0; end = block.indexOf(NEWLINE)) {
        yield Buffer.concat([...pieces, block.subarray(0, end + 1)]);
        [pieces, block] = [[], block.subarray(end + 1)];
      }
      pieces.push(block);
    }
    yield Buffer.concat(pieces);
  } finally {
    closeSync(file);
  }
}
