import { CcError } from "@cc/core";
import { clipMessage } from "@cc/core/internal";
import type { LogMessage } from "../hosts/host.js";
import { asFile, type TranscriptSource } from "./as-file.js";
import { EntryReader, type TranscriptFormat } from "./read-entries.js";
import { readTextPieces } from "./read-text.js";
import { splitRecords } from "./split-records.js";
import { SurvivingLines, validTime } from "./surviving-lines.js";

export interface TranscriptOptions {
  /** What errors call the source. @default the path, or "the input" */
  name?: string;
  /** Told the format, before the first message. */
  onFormat?(format: TranscriptFormat): void;
  onProgress?(bytesRead: number): void;
  /** Told of lines that were skipped and messages that were shortened. */
  onWarning?(text: string): void;
}

export interface TranscriptSummary {
  format: TranscriptFormat;
  /** Messages over 1 MiB, of which the head and tail were kept. */
  clipped: number;
}

/**
 * The messages of a transcript.
 * It checks the whole file before it yields, so a caller stores nothing from a bad one.
 */
export async function* readTranscript(
  source: TranscriptSource,
  { name = typeof source === "string" ? source : "the input", onFormat, onProgress, onWarning }: TranscriptOptions = {},
): AsyncGenerator<LogMessage, TranscriptSummary> {
  const file = await asFile(source);
  try {
    const { surviving, count, format } = await survey(file.path, name, onWarning);
    onFormat?.(format);
    const reader = new EntryReader(name);
    let position = 0;
    let clipped = 0;
    for await (const records of splitRecords(readTextPieces(file.path, name, onProgress))) {
      for (const entry of reader.read(records)) {
        // A live log may have grown since the survey.
        if (++position > count || !("role" in entry) || entry.text.trim() === "") continue;
        if (reader.name !== "plain" && !surviving.has(entry.id, position)) continue;
        const text = clipMessage(entry.text);
        if (text !== entry.text) clipped++;
        yield { ...entry, text, at: validTime(entry.at) };
      }
    }
    if (clipped > 0) onWarning?.(`${name}: kept only the head and tail of ${clipped} message(s) over 1 MiB.`);
    return { format: reader.name, clipped };
  } finally {
    file.release();
  }
}

async function survey(path: string, name: string, onWarning: TranscriptOptions["onWarning"]) {
  const reader = new EntryReader(name);
  const surviving = new SurvivingLines();
  let count = 0;
  for await (const records of splitRecords(readTextPieces(path, name))) {
    for (const entry of reader.read(records)) {
      if ("subagent" in entry) {
        onWarning?.(`${name} is a subagent's log, so none of it is the user's. Import the main conversation's log.`);
        return { surviving, count: 0, format: reader.name };
      }
      count++;
      if (reader.name !== "plain") surviving.add(entry, count);
    }
  }
  reader.finish();
  if (!reader.format)
    throw new CcError("INVALID_TRANSCRIPT", `${name} holds no messages. Check that it is the right file.`);
  const { skipped } = reader;
  if (skipped.count > 0) onWarning?.(`${name}: skipped ${skipped.count} line(s). The first: ${skipped.first}`);
  return { surviving, count, format: reader.name };
}
