// Copilot CLI shares its runtime, and so its payloads and replies, with VS Code.
import { basename, dirname, join } from "node:path";
import { pathBase } from "@cc/settings";
import { isObject, type JsonObject, objectOf, textOf } from "../json.js";
import { pathsIn, SERVER } from "./common.js";
import type { Host, LogEntry, LogMessage } from "./host.js";
import { fromLine, promptMessages, saidAside } from "./message-text.js";
import { vscode } from "./vscode.js";

const events: Host["events"] = {
  SessionStart: { kind: "start", injects: true },
  UserPromptSubmit: { kind: "prompt", injects: true },
  SubagentStart: { kind: "subagent", injects: true },
  PreToolUse: { kind: "beforeTool", asks: true },
  PostToolUse: { kind: "afterTool", injects: true },
  PreCompact: { kind: "compaction" },
  Stop: { kind: "answer", prolongs: true },
  SessionEnd: { kind: "end" },
};

export const copilot: Host = {
  name: "copilot",
  label: "Copilot CLI",
  signs: { project: [], home: [".copilot/config.json"], commands: ["copilot"] },
  userFiles({ env, homeDir }) {
    const folder = env.COPILOT_HOME || join(homeDir, ".copilot");
    return { folder, hooks: join(folder, "hooks", "cc-copilot.json"), server: join(folder, "mcp-config.json") };
  },
  instructions: [["AGENTS.md"], ["CLAUDE.md"], ["GEMINI.md"], [".github/copilot-instructions.md"]],
  events,
  hooks: { ...vscode.hooks, file: ".github/hooks/cc-copilot.json" },
  server: { file: ".github/mcp.json", key: "mcpServers", entry: { type: "stdio", ...SERVER, tools: ["*"] } },
  approval: "Start it in this folder and trust the folder.",
  compactsSilently: true,
  answersInLog: true,
  answeredMark: '"hookType":"agentStop"',

  readCall(payload, env) {
    const call = vscode.readCall(payload, env);
    // Few of its events name the log.
    const { folder } = copilot.userFiles({ ...pathBase({ env, cwd: "." }), env });
    const event = Object.hasOwn(events, call.name) ? events[call.name] : undefined;
    return {
      ...call,
      // On resume its text would stand before older briefs in the history, so the prompt that follows carries it.
      event: event?.kind === "start" && call.reason === "resume" ? { kind: "start" } : event,
      transcript: call.transcript ?? join(folder, "session-state", basename(call.session ?? ""), "events.jsonl"),
    };
  },
  writeReply: vscode.writeReply,

  log: {
    recognizes: (record) => /^\w+\.\w/.test(String(record.type)) && isObject(record.data),
    createReader,
    originOf: ({ data }) => ({ cwd: textOf(objectOf(objectOf(data).context).cwd) }),
    find: (folder) =>
      pathsIn(join(folder, "session-state"), /./, /^events\.jsonl$/).map((path) => ({
        path,
        session: basename(dirname(path)),
      })),
  },
};

function createReader() {
  const questions = new Map<unknown, unknown>();

  function messagesIn(type: unknown, data: JsonObject): LogMessage[] {
    const [text, result] = [textOf(data.content) ?? "", objectOf(data.result)];
    if (type === "assistant.message") return [{ role: "assistant", text }];
    if (type === "user.message") {
      return (data.source ?? "user") !== "user" || data.isAutopilotContinuation ? [] : promptMessages(text);
    }
    if (type === "permission.completed") {
      return result.kind === "denied-interactively-by-user" ? saidAside(result.feedback) : [];
    }
    if (data.toolName === "ask_user") questions.set(data.toolCallId, data.arguments);
    if (type !== "tool.execution_complete" || !questions.has(data.toolCallId)) return [];
    const { question, message } = objectOf(questions.get(data.toolCallId));
    return saidAside(/^User (?:selected|responded): (.*)/s.exec(String(result.content))?.[1], question ?? message);
  }

  return ({ type, data, id, timestamp, agentId }: JsonObject): LogEntry[] =>
    agentId || objectOf(data).parentToolCallId ? [] : fromLine(messagesIn(type, objectOf(data)), id, timestamp);
}
