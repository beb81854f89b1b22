import { isObject, type JsonObject, objectOf, textOf } from "../json.js";
import { nestedEntry, readCommonCall, SERVER, TIMEOUT_SECONDS, writeCommonReply } from "./common.js";
import type { Host, LogEntry } from "./host.js";
import { contentText, typedText } from "./message-text.js";

const events: Host["events"] = {
  SessionStart: { kind: "start", injects: true, notifies: true },
  UserPromptSubmit: { kind: "prompt", injects: true, notifies: true },
  SubagentStart: { kind: "subagent", injects: true },
  PreToolUse: {
    kind: "beforeTool",
    matcher: "Bash|PowerShell|Edit|Write|MultiEdit|NotebookEdit",
    injects: true,
    asks: true,
  },
  Stop: { kind: "answer" },
  SessionEnd: { kind: "end" },
};

export const claude: Host = {
  name: "claude",
  label: "Claude Code",
  signs: { project: [".claude", "CLAUDE.md"], home: [".claude", ".claude.json"], commands: ["claude"] },
  events,
  hooks: {
    file: ".claude/settings.json",
    entry: (command, event) => nestedEntry(event, { command: command.local, timeout: TIMEOUT_SECONDS }),
  },
  // Without `alwaysLoad` the tools hide behind a search, which an agent that has lost its context will not run.
  server: { file: ".mcp.json", key: "mcpServers", entry: { ...SERVER, alwaysLoad: true } },
  approval: 'Start it in this folder, trust the folder, and approve the "cc" server when asked.',

  readCall(payload, env) {
    const call = readCommonCall(payload, events);
    // Timers and notifications also submit prompts.
    const byMachine = call.event?.kind === "prompt" && !["user", "sdk", undefined].includes(call.reason);
    const idle = payload.seconds_since_last_response;
    return {
      ...call,
      root: env.CLAUDE_PROJECT_DIR,
      text: byMachine ? undefined : call.text,
      turnId: textOf(payload.prompt_id),
      idleSeconds: typeof idle === "number" ? idle : undefined,
    };
  },
  writeReply: writeCommonReply,

  log: {
    recognizes: (record) =>
      typeof record.type === "string" &&
      record.role === undefined &&
      (isObject(record.message) || ["sessionId", "uuid", "leafUuid", "snapshot"].some((key) => key in record)),
    createReader: () => readLine,
    parentOf: (record) => textOf(objectOf(record.forkedFrom).sessionId, record.sessionId),
  },
};

function readLine(line: JsonObject): LogEntry | undefined {
  if (line.isMeta || line.isSidechain || line.isCompactSummary || line.isApiErrorMessage) return undefined;
  const source = { id: textOf(line.uuid), at: textOf(line.timestamp) };
  const { content, model } = objectOf(line.message);
  if (line.type === "assistant") {
    return model === "<synthetic>" ? undefined : { ...source, role: "assistant", text: contentText(content) };
  }
  const attachment = objectOf(line.attachment);
  if (attachment.type === "queued_command" && attachment.commandMode === "prompt" && isHuman(attachment)) {
    return { ...source, role: "user", text: typedText(contentText(attachment.prompt)) };
  }
  const holdsResult = Array.isArray(content) && content.some((block) => objectOf(block).type === "tool_result");
  if (line.type !== "user" || holdsResult || !isHuman(line)) return undefined;
  return { ...source, role: "user", text: typedText(contentText(content)) };
}

function isHuman({ isMeta, promptSource, origin }: JsonObject): boolean {
  return !isMeta && promptSource !== "system" && (objectOf(origin).kind ?? "human") === "human";
}
