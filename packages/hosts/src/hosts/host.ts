import type { Message } from "@cc/core";
import type { Environment } from "@cc/settings";
import type { JsonObject } from "../json.js";

/** What one of a host's events means, and what a hook may answer to it. */
export interface HookEvent {
  kind: "start" | "prompt" | "subagent" | "beforeTool" | "afterTool" | "compaction" | "answer" | "end";
  /** The tools for which the host should run the hook. @default all */
  matcher?: string;
  /** Text can be handed to the model. */
  injects?: boolean;
  /** A line can be shown to the user. */
  notifies?: boolean;
  /** The user can be asked to approve the tool call. */
  asks?: boolean;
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
  transcript?: string;
}

export interface HookReply {
  /** For the model. */
  context?: string;
  /** For the user. */
  notice?: string;
  verdict?: { decision: "deny" | "ask"; reason: string };
}

/** What a line of a log says: a message, that the user went back to before one, or that the log is a subagent's. */
export type LogEntry = Message | { rewindTo: string } | { subagent: true };

export interface LogFormat {
  recognizes(record: JsonObject): boolean;
  /** A reader for one pass over one log. It returns nothing for tool output and the host's own text. */
  createReader(): (record: JsonObject) => LogEntry | undefined;
  /** A later line with the same id replaces an earlier one, and the user can go back. */
  rewrites?: boolean;
  /** The conversation that this one was forked from, if the record names it. */
  parentOf?(record: JsonObject): string | undefined;
}

/** The commands that run the hook, and end well where CC is not installed. */
export interface HookCommand {
  /** For the shell of the machine that runs `ccx init`. */
  local: string;
  posix: string;
  powershell: string;
}

export interface Host {
  name: "claude" | "codex" | "gemini" | "cursor" | "vscode";
  label: string;
  /** Paths in the project and in the home folder, and commands, that show the host is in use. */
  signs: { project: string[]; home: string[]; commands: string[] };
  /** The events that `ccx init` registers. */
  events: Record<string, HookEvent>;
  hooks: {
    file: string;
    /** Keys that the file must have beside `hooks`. */
    header?: JsonObject;
    entry(command: HookCommand, event: HookEvent): JsonObject;
  };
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
  /** No event follows a compaction, so the rules are repeated sooner. */
  compactsSilently?: boolean;
  /** Text that a compaction adds to the log. */
  compactionMark?: string;
  readCall(payload: JsonObject, env: Environment): HookCall;
  /** The JSON to print. An empty reply gives the host's way of saying "no opinion". */
  writeReply(reply: HookReply, call: HookCall): JsonObject;
  log?: LogFormat;
}
