import { rmSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "@cc/base";
import { listFolder, overwriteFile, readPart, readText, statOf } from "@cc/base/files";
import type { HookCall, Host, LogMemo } from "../hosts/host.js";
import { isObject, parseJson } from "../json.js";

/** Prompts after which the rules are repeated: in a host that reports compaction, and in one that does not. */
const REMIND_AFTER = { reported: 25, silent: 15 };
const TOOL_CALLS_PER_PROMPT = 4;
const LOG_BYTES_PER_PROMPT = 40_000;
const MAX_SCAN_BYTES = 4_000_000;
const DAY_MS = 86_400_000;

/**
 * How far a conversation has come since the agent last saw the rules, and what it is still owed.
 * It is a file, so that it works while the database is locked, and it holds ids but none of the user's words.
 */
export interface Progress {
  /** Prompts, with tool calls as fractions of one. */
  steps: number;
  /** Stands for the log's path, which can change on resume. */
  log?: string;
  /** The log's size when the rules were last shown, and when it was last searched for a compaction. */
  shownAtByte?: number;
  scannedToByte?: number;
  briefDue?: boolean;
  /** Where the log was last read: which log, to which byte, and the first turn that was not yet found in it. */
  read?: { log: string; byte: number; turn: number; memo: LogMemo };
  /** The last call ran out of time before the end of the log. */
  behind?: boolean;
  /** Of a fork whose log has not yet been seen: the conversation that was copied, if any, and how many turns. */
  fork?: { parent?: string; isSure: boolean; turns: number };
  /** Lines for the user that wait for an event that can carry them. */
  notices?: string[];
  /** What would take back the last change to the rules. */
  undo?: { action: "withdraw" | "restore"; id: string }[];
  /** Prompts since the doubts were last weighed, and the last turn of which the agent was asked. */
  unweighed?: number;
  askedTo?: number;
  /** Prompts since a review was last started, and the log's size at the first of them. */
  unreviewed?: { prompts: number; fromByte: number };
  /** Rules that a tool call may have broken, where the host could not ask. */
  cautions?: string[];
}

export const conversationsFolder = (state: string) => join(state, "hooks", "conversations");
const fileOf = (state: string, session: string) => join(conversationsFolder(state), `${fingerprint(session)}.json`);

/** Whether the hooks have seen this conversation lately. */
export const hasProgress = (state: string, session: string) => statOf(fileOf(state, session)) !== undefined;

export function readProgress(state: string, session: string): Progress {
  const stored = parseJson(readText(fileOf(state, session)) ?? "");
  return { steps: 0, ...(isObject(stored) ? stored : {}) };
}

export function writeProgress(state: string, session: string, progress: Progress): void {
  overwriteFile(fileOf(state, session), JSON.stringify(progress));
}

/** Hooks run side by side, so each writes only what it has changed since it read `before`. */
export function updateProgress(state: string, session: string, before: Progress, after: Progress): void {
  const keys = Object.keys({ ...before, ...after }) as (keyof Progress)[];
  const changed = keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  const changes = Object.fromEntries(changed.map((key) => [key, after[key]]));
  writeProgress(state, session, { ...readProgress(state, session), ...changes });
}

/** True once for each subagent. */
export function meetSubagent(state: string, session: string, subagent: string): boolean {
  const isNew = !hasProgress(state, `${session} ${subagent}`);
  if (isNew) writeProgress(state, `${session} ${subagent}`, { steps: 0 });
  return isNew;
}

/** Counts a call, and notices a compaction that the host does not report. */
export function advance(progress: Progress, host: Host, call: HookCall): void {
  const kind = call.event?.kind;
  // Whatever follows an end is a resume, and Copilot CLI runs that hook beside the prompt's, not before it.
  if (kind === "start" || kind === "compaction" || kind === "end") progress.briefDue = true;
  if (kind === "prompt") progress.steps += 1;
  if (kind === "afterTool" || (kind === "beforeTool" && call.event?.injects))
    progress.steps += 1 / TOOL_CALLS_PER_PROMPT;

  const size = logSize(call);
  if (size === undefined || !call.transcript) return;
  const log = fingerprint(call.transcript);
  if (progress.log !== log) Object.assign(progress, { log, shownAtByte: size, scannedToByte: size });
  progress.shownAtByte = Math.min(progress.shownAtByte ?? size, size);
  if (!host.compactionMark) return;
  const from = Math.max(progress.scannedToByte ?? size, size - MAX_SCAN_BYTES);
  if (readPart(call.transcript, from, size - from).includes(host.compactionMark)) progress.briefDue = true;
  progress.scannedToByte = size;
}

export function isReminderDue({ steps, shownAtByte }: Progress, host: Host, call: HookCall): boolean {
  const growth = shownAtByte === undefined ? 0 : (logSize(call) ?? 0) - shownAtByte;
  return Math.max(steps, growth / LOG_BYTES_PER_PROMPT) >= REMIND_AFTER[host.compactsSilently ? "silent" : "reported"];
}

export function markShown(progress: Progress, call: HookCall): void {
  Object.assign(progress, { steps: 0, shownAtByte: logSize(call), briefDue: undefined });
}

/** Removes the files of conversations that have been still for a month. */
export function sweepProgress(state: string): void {
  for (const name of listFolder(conversationsFolder(state))) {
    const file = join(conversationsFolder(state), name);
    const age = Date.now() - (statOf(file)?.mtimeMs ?? 0);
    if (age > 30 * DAY_MS) rmSync(file, { force: true });
  }
}

function logSize({ transcript }: HookCall): number | undefined {
  return transcript ? statOf(transcript)?.size : undefined;
}
