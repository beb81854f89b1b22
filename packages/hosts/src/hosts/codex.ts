import { VARIABLES } from "@cc/settings";
import { isObject, type JsonObject, objectOf, textOf } from "../json.js";
import { nestedEntry, readCommonCall, SERVER, TIMEOUT_SECONDS, writeCommonReply } from "./common.js";
import type { Host, LogEntry } from "./host.js";
import { contentText, typedText } from "./message-text.js";

// Codex ties its trust to each entry's text and position, so any change here makes every user approve again.
const events: Host["events"] = {
  SessionStart: { kind: "start", injects: true, notifies: true },
  UserPromptSubmit: { kind: "prompt", injects: true, notifies: true },
  SubagentStart: { kind: "subagent", injects: true },
  // Codex counts "ask" as a failed hook and runs the tool.
  PreToolUse: { kind: "beforeTool", matcher: "Bash|apply_patch|Edit|Write", injects: true, notifies: true },
  Stop: { kind: "answer" },
};

const SPEAKERS: Record<string, "user" | "assistant" | undefined> = {
  UserMessage: "user",
  user_message: "user",
  AgentMessage: "assistant",
  agent_message: "assistant",
};

export const codex: Host = {
  name: "codex",
  label: "Codex",
  signs: { project: [".codex"], home: [".codex"], commands: ["codex"] },
  events,
  hooks: {
    file: ".codex/hooks.json",
    entry: ({ posix, powershell }, event) =>
      nestedEntry(event, { command: posix, commandWindows: powershell, timeout: TIMEOUT_SECONDS }),
  },
  server: {
    file: ".codex/config.toml",
    key: "mcp_servers",
    entry: { ...SERVER, env_vars: VARIABLES },
    stripsEnvironment: true,
  },
  approval: "Trust this project, then approve CC's hooks in /hooks. Until then Codex skips them without a word.",

  readCall: (payload) => ({ ...readCommonCall(payload, events), turnId: textOf(payload.turn_id) }),
  writeReply: writeCommonReply,

  log: {
    recognizes: (record) => typeof record.type === "string" && isObject(record.payload),
    createReader,
    parentOf: (record) =>
      record.type === "session_meta" ? textOf(objectOf(record.payload).forked_from_id) : undefined,
  },
};

function createReader() {
  let last = { shape: "", text: "" };
  return (line: JsonObject): LogEntry | undefined => {
    const payload = objectOf(line.payload);
    if (line.type === "session_meta" && "subagent" in objectOf(payload.source)) return { subagent: true };
    if (line.type !== "event_msg") return undefined;
    const item = payload.type === "item_completed" ? objectOf(payload.item) : payload;
    const role = SPEAKERS[String(item.type)];
    if (role !== "user" && role !== "assistant") return undefined;
    const text = contentText(item.content ?? item.message);
    // Some versions log a message in both the old shape and the new.
    const shape = item === payload ? "event" : "item";
    const isEcho = last.text === text && last.shape !== shape;
    last = { shape, text: isEcho ? "" : text };
    return isEcho ? undefined : { role, text: role === "user" ? typedText(text) : text, at: textOf(line.timestamp) };
  };
}
