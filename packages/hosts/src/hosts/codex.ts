import { join } from "node:path";
import { VARIABLES } from "@cc/settings";
import { isObject, type JsonObject, listOf, objectOf, parseJson, textOf } from "../json.js";
import { nestedEntry, pathsIn, readCommonCall, SERVER, TIMEOUT_SECONDS, writeCommonReply } from "./common.js";
import type { Host, LogEntry, LogMessage } from "./host.js";
import { contentText, fromLine, promptMessages, saidAside } from "./message-text.js";

// Codex ties its trust to each entry's text and position, so any change here makes every user approve again.
const events: Host["events"] = {
  SessionStart: { kind: "start", injects: true, notifies: true },
  UserPromptSubmit: { kind: "prompt", injects: true, notifies: true },
  SubagentStart: { kind: "subagent", injects: true },
  // Codex counts "ask" as a failed hook and runs the tool.
  PreToolUse: { kind: "beforeTool", matcher: "Bash|apply_patch|Edit|Write", injects: true, notifies: true },
  Stop: { kind: "answer", notifies: true, prolongs: true },
  SessionEnd: { kind: "end" },
};

/** The most that Codex allows at a conversation's end. */
const END_TIMEOUT_SECONDS = 3;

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
  userFiles({ env, homeDir }) {
    const folder = env.CODEX_HOME || join(homeDir, ".codex");
    return { folder, hooks: join(folder, "hooks.json"), server: join(folder, "config.toml") };
  },
  instructions: [["AGENTS.override.md", "AGENTS.md"]],
  events,
  hooks: {
    file: ".codex/hooks.json",
    entry: ({ posix, windows }, event) =>
      nestedEntry(event, {
        command: posix,
        commandWindows: windows,
        timeout: event.kind === "end" ? END_TIMEOUT_SECONDS : TIMEOUT_SECONDS,
      }),
  },
  server: {
    file: ".codex/config.toml",
    key: "mcp_servers",
    entry: { ...SERVER, env_vars: VARIABLES },
    stripsEnvironment: true,
  },
  approval: "Trust this project, then approve CC's hooks in /hooks. Until then Codex skips them without a word.",
  globalApproval: "Approve CC's hooks in /hooks. Until then Codex skips them without a word.",

  readCall: (payload) => ({ ...readCommonCall(payload, events), turnId: textOf(payload.turn_id) }),
  writeReply: writeCommonReply,

  log: {
    recognizes: (record) => typeof record.type === "string" && isObject(record.payload),
    createReader,
    parentOf: (record) =>
      record.type === "session_meta" ? textOf(objectOf(record.payload).forked_from_id) : undefined,
    originOf({ type, payload }) {
      const { id, cwd } = type === "session_meta" ? objectOf(payload) : ({} as JsonObject);
      return { session: textOf(id), cwd: textOf(cwd) };
    },
    find: (folder) =>
      [
        ...pathsIn(join(folder, "sessions"), /^\d/, /^\d/, /^\d/, /\.jsonl$/),
        ...pathsIn(join(folder, "archived_sessions"), /\.jsonl$/),
      ].map((path) => ({ path })),
  },
};

function createReader() {
  let last = { shape: "", text: "" };
  let form: JsonObject = {};
  let lines = 0;
  const prompts: string[] = [];

  function spoken(payload: JsonObject): LogMessage[] {
    const item = payload.type === "item_completed" ? objectOf(payload.item) : payload;
    const role = SPEAKERS[String(item.type)];
    if (role !== "user" && role !== "assistant") return [];
    const text = contentText(item.content ?? item.message);
    // Some versions log a message in both the old shape and the new.
    const shape = item === payload ? "event" : "item";
    const isEcho = last.text === text && last.shape !== shape;
    last = { shape, text: isEcho ? "" : text };
    if (isEcho) return [];
    if (role === "user") prompts.push(String(lines));
    return role === "user" ? promptMessages(text) : [{ role, text }];
  }

  function answered(payload: JsonObject): LogMessage[] {
    if (payload.name === "request_user_input") form = payload;
    if (payload.type !== "function_call_output" || payload.call_id !== form.call_id) return [];
    const answers = objectOf(objectOf(parseJson(String(payload.output))).answers);
    return listOf(objectOf(parseJson(String(form.arguments))).questions)
      .map(objectOf)
      .flatMap(({ id, question }) => saidAside(objectOf(answers[String(id)]).answers, question));
  }

  return (line: JsonObject): LogEntry[] => {
    const payload = objectOf(line.payload);
    lines++;
    if (line.type === "session_meta" && "subagent" in objectOf(payload.source)) return [{ subagent: true }];
    if (payload.type === "thread_rolled_back" && Number(payload.num_turns) > 0) {
      const count = Number(payload.num_turns);
      return [{ rewindTo: count > prompts.length ? "" : (prompts.splice(-count)[0] ?? "") }];
    }
    return fromLine(line.type === "event_msg" ? spoken(payload) : answered(payload), String(lines), line.timestamp);
  };
}
