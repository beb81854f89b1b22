import { messageOf } from "@cc/base";
import { CcError } from "@cc/core";
import type { LogEntry, LogFormat } from "../hosts/host.js";
import { HOSTS } from "../hosts/index.js";
import { isObject, type JsonObject, parseJson } from "../json.js";
import { plainFormat } from "./plain-format.js";
import { MAX_RECORD_MIB, type RawRecord } from "./split-records.js";

export type TranscriptFormat = "plain" | (typeof HOSTS)[number]["name"];

// Claude Code's and Gemini's lines are the least distinct, so the later hosts are asked first.
const FORMATS: [TranscriptFormat, LogFormat | undefined][] = [
  ...HOSTS.toReversed().map((host): [TranscriptFormat, LogFormat | undefined] => [host.name, host.log]),
  ["plain", plainFormat],
];

const SHAPE = 'Each message looks like {"role": "user", "content": "..."}.';
const HOST_LOGS = HOSTS.filter(({ log }) => log).map(({ label }) => label);
const KNOWN = `CC reads the logs of ${HOST_LOGS.join(", ")}, and messages as JSON Lines or a JSON array. ${SHAPE}`;

/**
 * Turns the records of one transcript into entries. The first record that a format knows decides the format.
 * A fault in a plain transcript is an error. A host's log may hold anything, so there it is only counted.
 */
export class EntryReader {
  name: TranscriptFormat = "plain";
  format: LogFormat | undefined;
  /** Lines of a host's log that could not be read. */
  readonly skipped = { count: 0, first: "" };
  private sawJson = false;
  private readLine: ((record: JsonObject) => LogEntry[]) | undefined;

  constructor(private readonly source: string) {}

  *read(records: RawRecord[]): Generator<LogEntry> {
    for (const { line, json } of records) {
      const value = json === undefined ? undefined : parseJson(json);
      this.sawJson ||= /^\s*\{\s*"/.test(json?.slice(0, 200) ?? '{"');
      if (json === undefined) this.fault(line, `is over the limit of ${MAX_RECORD_MIB} MiB for one record.`);
      else if (value === undefined) this.fault(line, `is not valid JSON, or is cut off. ${SHAPE}`);
      else for (const record of unwrap(value)) yield* this.readRecord(record, line);
    }
  }

  /** Throws if nothing in the file was known. */
  finish(): void {
    if (this.format || this.skipped.count === 0) return;
    throw this.sawJson
      ? this.error()
      : new CcError("INVALID_TRANSCRIPT", `${this.source} is not a transcript. ${KNOWN}`);
  }

  private readRecord(record: unknown, line: number): LogEntry[] {
    if (isObject(record) && !this.format) this.detect(record);
    if (!isObject(record) || !this.readLine) return this.fault(line, `is not a message. ${SHAPE}`);
    try {
      return this.readLine(record);
    } catch (error) {
      return this.fault(line, messageOf(error));
    }
  }

  private detect(record: JsonObject): void {
    [this.name, this.format] = FORMATS.find(([, format]) => format?.recognizes(record)) ?? ["plain", undefined];
    this.readLine = this.format?.createReader({});
    if (this.format === plainFormat && this.skipped.count > 0) throw this.error();
  }

  private fault(line: number, problem: string): [] {
    if (this.skipped.count++ === 0) this.skipped.first = `line ${line} ${problem}`;
    if (this.format === plainFormat) throw this.error();
    return [];
  }

  private error(): CcError {
    return new CcError("INVALID_TRANSCRIPT", `${this.source}: ${this.skipped.first}`);
  }
}

/** A request body, or a chat that Gemini or OpenCode saved whole, keeps its messages in a list. */
function unwrap(value: unknown): unknown[] {
  return isObject(value) && !("role" in value) && Array.isArray(value.messages) ? value.messages : [value];
}
