import { type JsonObject, objectOf, textOf } from "../json.js";
import { forwardVariables, nestedEntry, readCommonCall, SERVER, TIMEOUT_SECONDS } from "./common.js";
import type { Host, LogEntry } from "./host.js";
import { contentText, typedText } from "./message-text.js";

const SUMMARY_MARK = "<state_snapshot>";

const events: Host["events"] = {
  SessionStart: { kind: "start", injects: true, notifies: true },
  BeforeAgent: { kind: "prompt", injects: true, notifies: true },
  // "ask" hangs a headless run.
  BeforeTool: { kind: "beforeTool", matcher: "run_shell_command|write_file|replace|invoke_agent", notifies: true },
  AfterTool: { kind: "afterTool", injects: true },
  // The automatic trigger fires before every model call, whether or not a compaction follows.
  PreCompress: { kind: "compaction", matcher: "manual" },
  AfterAgent: { kind: "answer" },
  SessionEnd: { kind: "end", matcher: "clear" },
};

export const gemini: Host = {
  name: "gemini",
  label: "Gemini CLI",
  signs: { project: [".gemini", "GEMINI.md"], home: [".gemini"], commands: ["gemini"] },
  events,
  hooks: {
    file: ".gemini/settings.json",
    entry: ({ local }, event) => nestedEntry(event, { name: "cc", command: local, timeout: TIMEOUT_SECONDS * 1000 }),
  },
  server: {
    file: ".gemini/settings.json",
    key: "mcpServers",
    entry: { ...SERVER, env: forwardVariables((name) => `$${name}`) },
    stripsEnvironment: true,
  },
  approval: "Start it in this folder, not in one below, and trust the folder.",
  compactsSilently: true,
  compactionMark: SUMMARY_MARK,

  readCall(payload, env) {
    const call = {
      ...readCommonCall(payload, events),
      root: env.GEMINI_PROJECT_DIR,
      turnId: textOf(payload.timestamp),
    };
    if (call.name === "AfterAgent") return { ...call, text: textOf(payload.prompt_response) };
    if (call.name === "PreCompress" && payload.trigger !== "manual") return { ...call, event: undefined };
    const delegates = call.name === "BeforeTool" && call.tool?.name === "invoke_agent";
    return delegates ? { ...call, event: { kind: "subagent", injects: true } } : call;
  },

  writeReply({ context, notice, verdict }, { name, event, tool }) {
    if (verdict) return { decision: verdict.decision, reason: verdict.reason };
    if (!context) return { systemMessage: notice };
    // A subagent has no start event, so the brief goes into its task. Gemini replaces the whole input.
    const specific =
      event?.kind === "subagent"
        ? { tool_input: { ...tool?.input, prompt: `${textOf(tool?.input.prompt) ?? ""}\n\n${context}` } }
        : { additionalContext: context };
    return { systemMessage: notice, hookSpecificOutput: { hookEventName: name, ...specific } };
  },

  log: {
    recognizes: (record) =>
      record.role === undefined &&
      (record.type === undefined ? "sessionId" in record : /^(?:user|gemini)$/.test(String(record.type))),
    createReader,
    rewrites: true,
  },
};

function createReader() {
  let summaryId: string | undefined;
  return (line: JsonObject): LogEntry | undefined => {
    if (line.kind === "subagent") return { subagent: true };
    if (typeof line.type !== "string") {
      // A compaction logs its summary, the latest messages again under new ids, and then drops the originals.
      const rewindTo = textOf(line.$rewindTo, objectOf(line.$patch).removeIds && summaryId);
      summaryId = undefined;
      return rewindTo ? { rewindTo } : undefined;
    }
    // A line that is no message still has a place, since the log may go back to it.
    const blank = { id: textOf(line.id), at: textOf(line.timestamp), role: "assistant", text: "" } as const;
    if (line.type !== "user") return line.type === "gemini" ? { ...blank, text: contentText(line.content) } : blank;
    // `content` also holds the files that the user named with @.
    const text = typedText(contentText(line.displayContent ?? line.content));
    if (!text.includes(SUMMARY_MARK)) return { ...blank, role: "user", text };
    summaryId ??= blank.id;
    return blank;
  };
}
