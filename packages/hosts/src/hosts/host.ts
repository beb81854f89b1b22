import type { Message } from "@cc/core";
import type { Environment, PathBase } from "@cc/settings";
import type { JsonObject } from "../json.js";

/** What one of a host's events means, and what a hook may answer to it. */
export interface HookEvent {
  kind: "start" | "prompt" | "subagent" | "beforeTool" | "afterTool" | "compaction" | "answer" | "end";
  /** The tools for which the host should run the hook. @default all */
  matcher?: string;
  /** The matcher that an earlier release wrote, which `ccx init` replaces. */
  formerMatcher?: string;
  /** Text can be handed to the model. */
  injects?: boolean;
  /** A line can be shown to the user. */
  notifies?: boolean;
  /** The user can be asked to approve the tool call. */
  asks?: boolean;
  /** The agent can be kept from finishing. */
  prolongs?: boolean;
  /** The prompt can be kept from the model. */
  refuses?: boolean;
}

/** A hook's payload in terms that all hosts share. */
export interface HookCall {
  /** The host's name for the event. */
  name: string;
  /** `undefined` when there is nothing to do. */
  event: HookEvent | undefined;
  session?: string;
  cwd?: string;
  /** The project's folder, where the host names it. */
  root?: string;
  /** Why the conversation starts or ends, such as `resume` or `clear`. */
  reason?: string;
  /** How long ago a resumed or forked conversation last had an answer. */
  idleSeconds?: number;
  /** The user's prompt or the agent's answer. */
  text?: string;
  /** Tells this turn from others with the same text. */
  turnId?: string;
  /** The subagent that the call is about or comes from. */
  subagent?: string;
  tool?: { name: string; input: JsonObject };
  /** The file that the tool reads, if that is all it does. */
  reads?: string;
  /** The agent is finishing for the second time, because a hook kept it going. */
  prolonged?: boolean;
  /** The path of the conversation's log. */
  transcript?: string;
  /** Where the log is no file: its records, all of them or those since the last call. */
  log?: { records: unknown[]; isWhole: boolean };
}

export interface HookReply {
  /** For the model. */
  context?: string;
  /** For the user. */
  notice?: string;
  verdict?: { decision: "deny" | "ask"; reason: string };
  /** For the model, which then goes on where it was about to finish. */
  prolong?: string;
  /** For the user, in place of the model's answer. The model never sees the prompt. */
  answer?: string;
}

export interface LogMessage extends Message {
  /** Said outside the prompt box, so that no event carries it: a refusal's reason, a form's question or answer. */
  aside?: boolean;
  /** The goal that the message sets outright. */
  goal?: string;
  /** The conversation that this one carries on, by the name of its log. */
  continues?: string;
}

/** Takes back a message and all after it. An unknown id stands for a place before the part that was read. */
export interface Rewind {
  rewindTo: string;
  /** What goes are only copies that the host made, so nothing is undone. */
  ofCopies?: boolean;
}

/** What a line of a log says: a message, that the user went back, or that the log is a subagent's. */
export type LogEntry = LogMessage | Rewind | { subagent: true };

/** What a reader leaves for the one that goes on where it stopped. It holds ids only. */
export interface LogMemo {
  latestLines?: string[];
}

export interface LogFormat {
  recognizes(record: JsonObject): boolean;
  /** A reader for one pass over one log. It returns nothing for tool output and the host's own text. */
  createReader(memo: LogMemo): (record: JsonObject) => LogEntry[];
  /** The conversation that this one was forked from, if the record names it. */
  parentOf?(record: JsonObject): string | undefined;
  /** The conversation's id and working folder, if the record names them. */
  originOf?(record: JsonObject): { session?: string; cwd?: string };
  /** The logs in the host's own folder that may belong to one of these project folders. */
  find?(folder: string, roots: string[]): { path: string; session?: string; cwd?: string }[];
  /** The hook leaves it alone, since we have not seen how it lines up with the host's events. */
  importOnly?: boolean;
}

/** Where the user's files are. */
export interface UserPlace extends Omit<PathBase, "cwd"> {
  env: Environment;
}

/** The commands that run the hook, and end well where CC is not installed. */
export interface HookCommand {
  /** For a host with one field for all platforms. The form for Windows also runs in sh. */
  local: string;
  /** The same, for a host that uses cmd on Windows. */
  localWithCmd: string;
  posix: string;
  /** For a field that only Windows reads: it runs in PowerShell 5 and in cmd. */
  windows: string;
}

export interface HookEntries {
  file: string;
  /** Keys that the file must have beside `hooks`. */
  header?: JsonObject;
  entry(command: HookCommand, event: HookEvent): JsonObject;
}

/** A host with no command hooks loads a program, which runs `ccx` with these arguments. */
export interface HookScript {
  file: string;
  script(args: string[]): string;
}

export interface Host {
  name: "claude" | "codex" | "gemini" | "copilot" | "qwen" | "opencode" | "cursor" | "vscode";
  label: string;
  /** Paths in the project and in the home folder, and commands, that show the host is in use. */
  signs: { project: string[]; home: string[]; commands: string[] };
  /** The host's own folder, and its files for all of the user's projects. */
  userFiles(place: UserPlace): { folder: string; hooks: string; server: string };
  /** The instruction files in the root that it gives its agent: of each list, the first that exists. */
  instructions: string[][];
  /** A line such as `@AGENTS.md` in them stands for that file. */
  includesFiles?: boolean;
  /** The events that `ccx init` registers. */
  events: Record<string, HookEvent>;
  hooks: HookEntries | HookScript;
  server: {
    file: string;
    /** The key under which the file lists servers. */
    key: string;
    entry: JsonObject;
    /** The host passes a server only the variables that its entry names. */
    stripsEnvironment?: boolean;
  };
  /** What the user must still do inside the host. */
  approval: string;
  /** The same after `ccx init --global`, if anything. */
  globalApproval?: string;
  /** No event follows a compaction, so the rules are repeated sooner. */
  compactsSilently?: boolean;
  /** Text that a compaction adds to the log. */
  compactionMark?: string;
  /** Its subagents never see the text given at their start, so they get the brief after their first tool call. */
  briefsSubagentLate?: boolean;
  /** No event carries the agent's answer, so it is taken from the log. */
  answersInLog?: boolean;
  /** Of a host that writes its log a moment late: text near the log's end once the answer is in it. */
  answeredMark?: string;
  readCall(payload: JsonObject, env: Environment): HookCall;
  /** The JSON to print. An empty reply gives the host's way of saying "no opinion". */
  writeReply(reply: HookReply, call: HookCall): JsonObject;
  log?: LogFormat;
}
