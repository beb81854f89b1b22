import { join } from "node:path";
import { readText } from "@cc/base/files";
import { type JsonObject, listOf, objectOf, parseJson, textOf } from "../json.js";
import { forwardVariables, nestedEntry, pathsIn, readCommonCall, SERVER, TIMEOUT_SECONDS, taskWith } from "./common.js";
import type { Host, LogEntry, LogMessage } from "./host.js";
import { contentText, fromLine, promptMessages, saidAside } from "./message-text.js";

const SUMMARY_MARK = "<state_snapshot>";

const events: Host["events"] = {
  SessionStart: { kind: "start", injects: true, notifies: true },
  BeforeAgent: { kind: "prompt", injects: true, notifies: true, refuses: true },
  // "ask" hangs a headless run.
  BeforeTool: { kind: "beforeTool", matcher: "run_shell_command|write_file|replace|invoke_agent", notifies: true },
  AfterTool: { kind: "afterTool", injects: true, notifies: true },
  // The automatic trigger fires before every model call, whether or not a compaction follows.
  PreCompress: { kind: "compaction", matcher: "manual" },
  AfterAgent: { kind: "answer", notifies: true, prolongs: true },
  SessionEnd: { kind: "end", formerMatcher: "clear" },
};

export const gemini: Host = {
  name: "gemini",
  label: "Gemini CLI",
  signs: { project: [".gemini", "GEMINI.md"], home: [".gemini"], commands: ["gemini"] },
  userFiles({ env, homeDir }) {
    const folder = join(env.GEMINI_CLI_HOME || homeDir, ".gemini");
    return { folder, hooks: join(folder, "settings.json"), server: join(folder, "settings.json") };
  },
  instructions: [["GEMINI.md"]],
  includesFiles: true,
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

  writeReply({ context, notice, verdict, prolong, answer }, call) {
    if (verdict) return { systemMessage: notice, decision: verdict.decision, reason: verdict.reason };
    if (prolong ?? answer) return { systemMessage: notice, decision: "deny", reason: prolong ?? answer };
    if (!context) return { systemMessage: notice };
    const specific =
      call.event?.kind === "subagent" ? { tool_input: taskWith(context, call) } : { additionalContext: context };
    return { systemMessage: notice, hookSpecificOutput: { hookEventName: call.name, ...specific } };
  },

  log: {
    recognizes: (record) =>
      record.role === undefined &&
      record.message === undefined &&
      (record.type === undefined ? "sessionId" in record : /^(?:user|gemini)$/.test(String(record.type))),
    createReader,
    originOf: (record) => ({ session: textOf(record.sessionId) }),
    find: (folder) =>
      pathsIn(join(folder, "tmp"), /./).flatMap((project) => {
        const cwd = readText(join(project, ".project_root"))?.trim();
        return cwd ? pathsIn(join(project, "chats"), /^session-.*\.jsonl?$/).map((path) => ({ path, cwd })) : [];
      }),
  },
};

function createReader() {
  let summaryId: string | undefined;
  return (line: JsonObject): LogEntry[] => {
    if (line.kind === "subagent") return [{ subagent: true }];
    if (typeof line.type !== "string") {
      // A compaction logs its summary, the latest messages again under new ids, and then drops the originals.
      const rewindTo = textOf(line.$rewindTo, objectOf(line.$patch).removeIds && summaryId);
      summaryId = undefined;
      return rewindTo ? [{ rewindTo, ofCopies: line.$rewindTo === undefined }] : [];
    }
    // `content` also holds the files that the user named with @.
    const text = contentText(line.displayContent ?? line.content);
    const isSummary = line.type === "user" && text.includes(SUMMARY_MARK);
    if (isSummary) summaryId ??= textOf(line.id);
    const said = line.type === "user" && !isSummary ? promptMessages(text) : [];
    // A line that is no message still has a place, since the log may go back to it.
    const answer = { role: "assistant", text: line.type === "gemini" ? text : "" } as const;
    return fromLine(
      said.length > 0 ? said : [answer, ...listOf(line.toolCalls).flatMap(answered)],
      line.id,
      line.timestamp,
    );
  };
}

function answered(call: unknown): LogMessage[] {
  const { name, args, result } = objectOf(call);
  if (name !== "ask_user") return [];
  const { output } = objectOf(objectOf(objectOf(listOf(result)[0]).functionResponse).response);
  const answers = objectOf(objectOf(parseJson(String(output))).answers);
  return listOf(objectOf(args).questions).flatMap((asked, n) => saidAside(answers[n], objectOf(asked).question));
}
