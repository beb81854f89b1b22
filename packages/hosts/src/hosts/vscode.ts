// VS Code has two agent runtimes, Copilot's and the older local one. Each file and reply here serves both.
import { join } from "node:path";
import { type JsonObject, textOf } from "../json.js";
import { forwardVariables, readCommonCall, readTool, SERVER, TIMEOUT_SECONDS, writeCommonReply } from "./common.js";
import { settingsFolder } from "./hookless.js";
import type { Host } from "./host.js";

const events: Host["events"] = {
  SessionStart: { kind: "start", injects: true },
  UserPromptSubmit: { kind: "prompt" },
  SubagentStart: { kind: "subagent", injects: true },
  PreToolUse: { kind: "beforeTool", asks: true },
  PostToolUse: { kind: "afterTool", injects: true },
  PreCompact: { kind: "compaction" },
  Stop: { kind: "answer", prolongs: true },
};

/** Copilot's camelCase payloads name no event. The first of these fields that is present gives it away. */
const TELLING_FIELDS = {
  toolResult: "PostToolUse",
  toolName: "PreToolUse",
  trigger: "PreCompact",
  stopReason: "Stop",
  agentName: "SubagentStart",
  source: "SessionStart",
  prompt: "UserPromptSubmit",
};

export const vscode: Host = {
  name: "vscode",
  label: "VS Code",
  signs: {
    project: [".vscode", ".github/copilot-instructions.md"],
    home: [".vscode/extensions"],
    commands: [],
  },
  userFiles(place) {
    const folder = join(settingsFolder(place), "Code", "User");
    return { folder, hooks: join(place.homeDir, ".copilot", "hooks", "cc.json"), server: join(folder, "mcp.json") };
  },
  instructions: [[".github/copilot-instructions.md"], ["AGENTS.md"]],
  events,
  hooks: {
    file: ".github/hooks/cc.json",
    header: { version: 1 },
    entry: ({ posix, windows }) => ({
      type: "command",
      command: posix,
      powershell: windows,
      timeoutSec: TIMEOUT_SECONDS,
    }),
  },
  server: {
    file: ".vscode/mcp.json",
    key: "servers",
    entry: { type: "stdio", ...SERVER, env: forwardVariables((name) => `\${env:${name}}`) },
  },
  approval: 'Trust the workspace, and start the "cc" server when asked.',
  compactsSilently: true,

  readCall(payload) {
    const call = readCommonCall(payload, events, eventName(payload));
    return {
      ...call,
      // A subagent has a conversation id of its own.
      session: textOf(payload.parent_agent_id, call.session, payload.sessionId),
      turnId: payload.timestamp === undefined ? undefined : String(payload.timestamp),
      tool: call.tool ?? readTool(payload.toolName, payload.toolArgs),
    };
  },

  writeReply: (reply, call) => ({
    additionalContext: reply.context,
    permissionDecision: reply.verdict?.decision,
    permissionDecisionReason: reply.verdict?.reason,
    ...writeCommonReply(reply, call),
  }),
};

function eventName(payload: JsonObject): string {
  const name = textOf(payload.hook_event_name, payload.hookEventName);
  if (name === "userPromptSubmitted") return "UserPromptSubmit";
  if (name) return name.charAt(0).toUpperCase() + name.slice(1);
  return Object.entries(TELLING_FIELDS).find(([field]) => field in payload)?.[1] ?? "";
}
