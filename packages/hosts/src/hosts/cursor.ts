import { basename, join } from "node:path";
import { isObject, type JsonObject, listOf, objectOf, textOf } from "../json.js";
import { forwardVariables, namedAfter, pathsIn, readCommonCall, SERVER, TIMEOUT_SECONDS } from "./common.js";
import type { Host, LogEntry } from "./host.js";
import { contentText, promptMessages } from "./message-text.js";

const events: Host["events"] = {
  sessionStart: { kind: "start", injects: true },
  beforeSubmitPrompt: { kind: "prompt" },
  preToolUse: { kind: "beforeTool", matcher: "Write|Delete" },
  beforeShellExecution: { kind: "beforeTool", asks: true },
  postToolUse: { kind: "afterTool", injects: true },
  preCompact: { kind: "compaction" },
  stop: { kind: "answer", prolongs: true },
  sessionEnd: { kind: "end" },
};

export const cursor: Host = {
  name: "cursor",
  label: "Cursor",
  signs: { project: [".cursor", ".cursorrules"], home: [".cursor"], commands: ["cursor", "cursor-agent"] },
  userFiles({ homeDir }) {
    const folder = join(homeDir, ".cursor");
    return { folder, hooks: join(folder, "hooks.json"), server: join(folder, "mcp.json") };
  },
  instructions: [["AGENTS.md"]],
  events,
  hooks: {
    file: ".cursor/hooks.json",
    header: { version: 1 },
    entry: ({ local }, { matcher }) => ({ command: local, ...(matcher && { matcher }), timeout: TIMEOUT_SECONDS }),
  },
  server: {
    file: ".cursor/mcp.json",
    key: "mcpServers",
    entry: {
      type: "stdio",
      command: SERVER.command,
      // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor expands it.
      args: [...SERVER.args, "--root", "${workspaceFolder}"],
      env: forwardVariables((name) => `\${env:${name}}`),
    },
  },
  approval: 'Trust the workspace, and turn the "cc" server on in the MCP settings.',
  globalApproval: 'Turn the "cc" server on in the MCP settings.',
  compactsSilently: true,

  readCall(payload, env) {
    const name = ownName(textOf(payload.hook_event_name) ?? "");
    const call = readCommonCall(payload, events, name);
    const root = textOf(env.CURSOR_PROJECT_DIR, ...listOf(payload.workspace_roots));
    return {
      ...call,
      root,
      session: textOf(payload.conversation_id, call.session),
      turnId: textOf(payload.generation_id),
      // An agent that the user stopped must not be set going again.
      prolonged: Number(payload.loop_count) > 0 || payload.status === "aborted",
      tool: name === "beforeShellExecution" ? { name: "Shell", input: { command: payload.command } } : call.tool,
    };
  },

  writeReply({ context, verdict, prolong }, { name }) {
    if (name === "beforeSubmitPrompt") return { continue: true };
    if (!verdict) return { additional_context: context, followup_message: prolong };
    return { permission: verdict.decision, user_message: verdict.reason, agent_message: verdict.reason };
  },

  log: {
    recognizes: (record) => typeof record.role === "string" && isObject(record.message),
    createReader: () => readLine,
    // Its logs name no working folder, so only a folder's whole name tells.
    find: (folder, roots) =>
      roots.flatMap((cwd) => {
        const exact = { test: (name: string) => namedAfter([cwd]).test(name) && namedAfter([name]).test(cwd) };
        const paths = pathsIn(join(folder, "projects"), exact, /^agent-transcripts$/, /./, /\.jsonl$/);
        return paths.map((path) => ({ path, cwd, session: basename(path, ".jsonl") }));
      }),
    importOnly: true,
  },
};

/** Cursor also runs Claude Code's hooks, which know the events by other names. */
function ownName(name: string): string {
  return name === "UserPromptSubmit" ? "beforeSubmitPrompt" : name.charAt(0).toLowerCase() + name.slice(1);
}

function readLine({ role, message }: JsonObject): LogEntry[] {
  const text = contentText(objectOf(message).content);
  if (role !== "user") return role === "assistant" ? [{ role, text }] : [];
  // Attached files and editor state stand outside these tags.
  const [start, end] = [text.indexOf("<user_query>"), text.lastIndexOf("</user_query>")];
  return promptMessages(start >= 0 && end > start ? text.slice(start + "<user_query>".length, end) : text);
}
