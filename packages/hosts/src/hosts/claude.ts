import { basename, join } from "node:path";
import { isObject, type JsonObject, listOf, objectOf, textOf } from "../json.js";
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
  UserPromptSubmit: { kind: "prompt", injects: true, notifies: true, refuses: true },
  SubagentStart: { kind: "subagent", injects: true },
  PreToolUse: {
    kind: "beforeTool",
    matcher: "Bash|PowerShell|Edit|Write|MultiEdit|NotebookEdit|Read",
    formerMatcher: "Bash|PowerShell|Edit|Write|MultiEdit|NotebookEdit",
    injects: true,
    notifies: true,
    asks: true,
  },
  PostToolUse: { kind: "afterTool", matcher: "mcp__.*claim_task" },
  Stop: { kind: "answer", notifies: true, prolongs: true },
  SessionEnd: { kind: "end" },
};

export const claude: Host = {
  name: "claude",
  label: "Claude Code",
  signs: { project: [".claude", "CLAUDE.md"], home: [".claude", ".claude.json"], commands: ["claude"] },
  userFiles({ env, homeDir }) {
    const folder = env.CLAUDE_CONFIG_DIR || join(homeDir, ".claude");
    return {
      folder,
      hooks: join(folder, "settings.json"),
      server: join(env.CLAUDE_CONFIG_DIR || homeDir, ".claude.json"),
    };
  },
  instructions: [["CLAUDE.md"], [".claude/CLAUDE.md"], ["CLAUDE.local.md"]],
  includesFiles: true,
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
    createReader: (memo) => followBranches(readLine, memo),
    originOf: (record) => ({ cwd: textOf(record.cwd) }),
    find: (folder, roots) =>
      pathsIn(join(folder, "projects"), namedAfter(roots), /^(?!agent-).*\.jsonl$/).map((path) => ({
        path,
        session: basename(path, ".jsonl"),
      })),
    parentOf: (record) => textOf(objectOf(record.forkedFrom).sessionId, record.sessionId),
  },
};

/** Only at the very start, where a tool's own output never stands. */
const REFUSAL = /^(?:(?:The user|Permission) [^\n]{0,400})?To tell you how to proceed, the user said:\s*/;
const HOSTS_AFTERWORD = /\n\n(?:Note|IMPORTANT): [^\n]*\b(?:[Tt]he user|their)\b[^\n]*\s*$/;
const FORM_RESULT = /^(?:User has answered your questions?|Your questions have been answered): /;
const GOAL_COMMAND = /^(?=<command-).*<command-name>\/goal<\/command-name>.*<command-args>(.*)<\/command-args>/s;

function readLine(line: JsonObject): LogMessage[] {
  if (line.isMeta || line.isSidechain || line.isCompactSummary || line.isApiErrorMessage) return [];
  return fromLine(messagesIn(line), line.uuid, line.timestamp);
}

function messagesIn(line: JsonObject): LogMessage[] {
  const { content, model } = objectOf(line.message);
  if (line.type === "assistant")
    return model === "<synthetic>" ? [] : [{ role: "assistant", text: contentText(content) }];
  const attachment = objectOf(line.attachment);
  if (attachment.type === "queued_command" && attachment.commandMode === "prompt" && isHuman(attachment)) {
    return promptMessages(contentText(attachment.prompt));
  }
  if (line.type !== "user" || !isHuman(line)) return [];
  const results = listOf(content)
    .map(objectOf)
    .filter(({ type }) => type === "tool_result");
  if (results.length > 0) return results.flatMap((result) => wordsInResult(result, line));
  const text = contentText(content);
  const goal = text.length < 20_000 ? GOAL_COMMAND.exec(text)?.[1] : undefined;
  return promptMessages(goal === undefined ? text : `/goal ${goal}`);
}

function wordsInResult({ content, is_error }: JsonObject, { toolUseResult }: JsonObject): LogMessage[] {
  const text = contentText(content);
  if (is_error) return REFUSAL.test(text) ? saidAside(text.replace(REFUSAL, "").replace(HOSTS_AFTERWORD, "")) : [];
  // Where the log has the tool's own result, that decides, since a file may hold the same text.
  const { answers, questions } = objectOf(toolUseResult);
  if (!Array.isArray(questions) && !FORM_RESULT.test(text)) return [];
  const quoted = () => [...text.matchAll(/"([^\n]{1,2000}?)"="(.{0,8000}?)"(?=, "|\.|$)/gs)].map(([, ...pair]) => pair);
  const pairs = toolUseResult === undefined ? quoted() : Object.entries(objectOf(answers));
  return pairs.flatMap(([question, answer]) => saidAside(answer, question));
}

function isHuman({ isMeta, promptSource, origin }: JsonObject): boolean {
  return !isMeta && promptSource !== "system" && (objectOf(origin).kind ?? "human") === "human";
}
