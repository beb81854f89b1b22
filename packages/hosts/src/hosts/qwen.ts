import { basename, join } from "node:path";
import { type JsonObject, listOf, objectOf, textOf } from "../json.js";
import { followBranches } from "./branches.js";
import {
  namedAfter,
  nestedEntry,
  pathsIn,
  readCommonCall,
  SERVER,
  TIMEOUT_SECONDS,
  writeCommonReply,
} from "./common.js";
import type { Host, LogMessage } from "./host.js";
import { contentText, fromLine, promptMessages, saidAside } from "./message-text.js";

const events: Host["events"] = {
  SessionStart: { kind: "start", injects: true, notifies: true },
  UserPromptSubmit: { kind: "prompt", injects: true, notifies: true },
  // In a headless run, "ask" denies.
  PreToolUse: { kind: "beforeTool", matcher: "run_shell_command|write_file|edit|notebook_edit", notifies: true },
  PostToolUse: { kind: "afterTool", injects: true, notifies: true },
  PostToolUseFailure: { kind: "afterTool", injects: true, notifies: true },
  PostCompact: { kind: "compaction" },
  Stop: { kind: "answer", notifies: true, prolongs: true },
  SessionEnd: { kind: "end" },
};

export const qwen: Host = {
  name: "qwen",
  label: "Qwen Code",
  signs: { project: [".qwen", "QWEN.md"], home: [".qwen"], commands: ["qwen"] },
  userFiles({ env, homeDir }) {
    const folder = env.QWEN_HOME || join(homeDir, ".qwen");
    return { folder, hooks: join(folder, "settings.json"), server: join(folder, "settings.json") };
  },
  instructions: [["QWEN.md"], ["AGENTS.md"]],
  events,
  hooks: {
    file: ".qwen/settings.json",
    entry: ({ localWithCmd }, event) =>
      nestedEntry(event, { name: "cc", command: localWithCmd, timeout: TIMEOUT_SECONDS }),
  },
  server: { file: ".qwen/settings.json", key: "mcpServers", entry: SERVER },
  approval: 'Start it in this folder, not in one below, and approve the "cc" server when asked.',
  briefsSubagentLate: true,

  readCall(payload, env) {
    const call = { ...readCommonCall(payload, events), root: env.QWEN_PROJECT_DIR, turnId: textOf(payload.prompt_id) };
    // The prompt event also fires, empty, after each round of tools.
    if (call.name === "UserPromptSubmit" && payload.prompt === "") return { ...call, event: undefined };
    // `prompt` also holds the files that the user named with @.
    return { ...call, text: textOf(payload.submitted_prompt, call.text) };
  },
  writeReply: writeCommonReply,

  log: {
    recognizes: (record) => "uuid" in record && ("provenance" in record || "parts" in objectOf(record.message)),
    createReader: (memo) => followBranches((line) => fromLine(messagesIn(line), line.uuid, line.timestamp), memo),
    parentOf: (record) => textOf(objectOf(record.forkedFrom).sessionId),
    originOf: (record) => ({ cwd: textOf(record.cwd) }),
    find: (folder, roots) =>
      pathsIn(join(folder, "projects"), namedAfter(roots), /^chats$/, /\.jsonl$/).map((path) => ({
        path,
        session: basename(path, ".jsonl"),
      })),
  },
};

function messagesIn(line: JsonObject): LogMessage[] {
  if (line.isSidechain) return [];
  const text = contentText(objectOf(line.message).parts);
  if (line.type === "assistant") return [{ role: "assistant", text }];
  const shown = objectOf(objectOf(line.toolCallResult).resultDisplay);
  if (shown.type === "ask_user_question_answers") {
    return listOf(shown.answers)
      .map(objectOf)
      .flatMap(({ answer, question }) => saidAside(answer, question));
  }
  const isTyped =
    (line.provenance ?? "real_user") === "real_user" &&
    (line.subtype ?? "mid_turn_user_message") === "mid_turn_user_message";
  return line.type === "user" && isTyped
    ? promptMessages(textOf(objectOf(line.systemPayload).displayText) ?? text)
    : [];
}
