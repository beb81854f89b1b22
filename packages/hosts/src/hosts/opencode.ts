import { join } from "node:path";
import { isObject, type JsonObject, listOf, objectOf, textOf } from "../json.js";
import { readCommonCall, SERVER, TIMEOUT_SECONDS } from "./common.js";
import type { Host, LogEntry, LogMessage } from "./host.js";
import { fromLine, promptMessages, saidAside } from "./message-text.js";

/** The plug-in below sends these, in Claude Code's shapes. */
const events: Host["events"] = {
  SessionStart: { kind: "start", injects: true, notifies: true },
  UserPromptSubmit: { kind: "prompt", injects: true, notifies: true },
  SubagentStart: { kind: "subagent", injects: true },
  PreToolUse: { kind: "beforeTool", notifies: true },
  PostToolUse: { kind: "afterTool", injects: true, notifies: true },
  Stop: { kind: "answer", notifies: true },
  SessionEnd: { kind: "end" },
};

const REFUSAL =
  /^(?:Error: )?The user rejected permission to use this specific tool call with the following feedback: (.*)/s;

export const opencode: Host = {
  name: "opencode",
  label: "OpenCode",
  signs: {
    project: [".opencode", "opencode.json", "opencode.jsonc"],
    home: [".config/opencode"],
    commands: ["opencode"],
  },
  userFiles({ env, homeDir }) {
    const config = join(env.XDG_CONFIG_HOME || join(homeDir, ".config"), "opencode");
    const folder = join(env.XDG_DATA_HOME || join(homeDir, ".local", "share"), "opencode");
    return { folder, hooks: join(config, "plugins", "cc.js"), server: join(config, "opencode.json") };
  },
  instructions: [["AGENTS.md", "CLAUDE.md"]],
  events,
  hooks: { file: ".opencode/plugins/cc.js", script },
  server: {
    file: ".opencode/opencode.json",
    key: "mcp",
    entry: { type: "local", command: [SERVER.command, ...SERVER.args] },
  },
  approval: "Start it again.",
  answersInLog: true,

  readCall: (payload) => ({
    ...readCommonCall(payload, events),
    text: unquote(textOf(payload.prompt) ?? ""),
    turnId: textOf(payload.message_id),
    log: Array.isArray(payload.messages) ? { records: payload.messages, isWhole: payload.whole === true } : undefined,
  }),
  writeReply: ({ context, notice, verdict }) => ({ context, notice, deny: verdict?.reason }),

  // As `opencode export` writes it.
  log: {
    recognizes: (record) => isObject(record.info) && Array.isArray(record.parts),
    createReader: () => readMessage,
  },
};

/** `opencode run` puts an argument with spaces in quotes, which would make a rule look like a quotation. */
function unquote(text: string): string {
  return /^"(?:[^"]|(?<=\\)")*"$/.test(text.slice(0, 100_000)) ? text.slice(1, -1).replaceAll('\\"', '"') : text;
}

function readMessage(record: JsonObject): LogEntry[] {
  if (typeof record.rewindTo === "string") return [{ rewindTo: record.rewindTo }];
  const { id, role, summary, time } = objectOf(record.info);
  const parts = listOf(record.parts).map(objectOf);
  const text = parts
    .filter(({ type, synthetic, ignored }) => type === "text" && !synthetic && !ignored)
    .map((part) => part.text)
    .join("\n");
  const answer = { role: "assistant", text: summary === true ? "" : text } as const;
  const messages = role === "user" ? promptMessages(unquote(text)) : [answer, ...parts.flatMap(wordsInTool)];
  return fromLine(messages, id, new Date(Number(objectOf(time).created)).toJSON());
}

function wordsInTool({ tool, state }: JsonObject): LogMessage[] {
  const { error, input, metadata } = objectOf(state);
  if (tool !== "question") return saidAside(REFUSAL.exec(String(error))?.[1]);
  const answers = listOf(objectOf(metadata).answers);
  return listOf(objectOf(input).questions).flatMap((asked, n) => saidAside(answers[n], objectOf(asked).question));
}

function script(args: string[]): string {
  return `// Written by ccx init, which also updates and removes it. It passes OpenCode's events to ccx hook.
import { spawn } from "node:child_process";

export const CC = async ({ client, directory }) => {
  const chats = new Map();

  // Where ccx is missing or fails, the answer is empty and OpenCode goes on.
  async function send(hook_event_name, chat, fields) {
    const reply = await new Promise((resolve) => {
      const options = { cwd: directory, shell: process.platform === "win32", timeout: ${TIMEOUT_SECONDS * 1000}, windowsHide: true };
      const child = spawn("ccx", ${JSON.stringify(args)}, { ...options, stdio: ["pipe", "pipe", "ignore"] });
      const chunks = [];
      child.on("error", () => resolve("{}")).on("close", () => resolve(Buffer.concat(chunks).toString()));
      child.stdout.on("data", (chunk) => chunks.push(chunk));
      child.stdin.on("error", () => {}).end(JSON.stringify({ hook_event_name, cwd: directory, ...chat.ids, ...fields }));
    }).then(JSON.parse).catch(() => ({}));
    if (reply.notice) client.tui.showToast({ body: { message: reply.notice, variant: "info" } }).catch(() => {});
    return reply;
  }

  // The messages that ccx has not seen. After an undo it gets all of them, and where the user went back to.
  async function news(chat) {
    const { data } = await client.session.messages({ path: { id: chat.ids.session_id } }).catch(() => ({}));
    if (!data) return {};
    const matters = (part) => part.type === "text" || part.tool === "question" || part.state?.error;
    const now = data.map(({ info: { id, role, summary, time }, parts }) => ({
      info: { id, role, summary: summary === true, time },
      parts: parts.filter(matters),
    }));
    const seen = chat.seen ?? [];
    const gone = seen.findIndex(({ info }, n) => info.id !== now[n]?.info.id);
    const whole = !chat.seen || gone >= 0;
    chat.seen = now;
    if (gone < 0) return { whole, messages: now.slice(seen.length) };
    return { whole, messages: [...seen, { rewindTo: seen[gone].info.id }, ...now.slice(gone)] };
  }

  async function start(id) {
    const { data } = await client.session.get({ path: { id } }).catch(() => ({}));
    const parent = data?.parentID && (await open(data.parentID));
    const chat = { ids: parent ? { ...parent.ids, agent_id: id } : { session_id: id } };
    const log = parent ? {} : await news(chat);
    const source = log.messages?.length ? "resume" : "startup";
    chat.brief = (await send(parent ? "SubagentStart" : "SessionStart", chat, { source, ...log })).context;
    return chat;
  }

  const open = (id) => chats.get(id) ?? chats.set(id, start(id)).get(id);
  const tool = (tool_name, tool_input) => ({ tool_name, tool_input });

  return {
    // The brief changes only at a compaction, so that the provider's cache holds.
    "experimental.chat.system.transform": async ({ sessionID }, { system }) => {
      const chat = sessionID && (await open(sessionID));
      if (chat?.compacted) chat.brief = (await send("SessionStart", chat, { source: "compact" })).context;
      if (chat) chat.compacted = false;
      if (chat?.brief) system.push(chat.brief);
    },
    "experimental.session.compacting": async ({ sessionID }) => {
      (await open(sessionID)).compacted = true;
    },
    "chat.message": async ({ sessionID }, { message, parts }) => {
      const chat = await open(sessionID);
      const typed = parts.filter((part) => part.type === "text" && !part.synthetic);
      if (chat.ids.agent_id || typed.length === 0) return;
      await chat.finishing;
      const prompt = typed.map(({ text }) => text).join("\\n");
      const { context } = await send("UserPromptSubmit", chat, { prompt, message_id: message.id, ...(await news(chat)) });
      if (context) parts.push({ ...typed[0], id: typed[0].id + "c", text: context, synthetic: true });
    },
    "tool.execute.before": async (call, { args }) => {
      const { deny } = await send("PreToolUse", await open(call.sessionID), tool(call.tool, args));
      if (deny) throw new Error(deny);
    },
    "tool.execute.after": async (call, result) => {
      const { context } = await send("PostToolUse", await open(call.sessionID), tool(call.tool, call.args));
      if (context && typeof result.output === "string") result.output += "\\n\\n" + context;
      else if (context) result.content?.push({ type: "text", text: context });
    },
    event: async ({ event }) => {
      const chat = event.type === "session.idle" && (await chats.get(event.properties.sessionID));
      if (chat && !chat.ids.agent_id) chat.finishing = news(chat).then((log) => send("Stop", chat, log));
    },
    dispose: async () => {
      for (const chat of await Promise.all(chats.values())) {
        await chat.finishing;
        if (!chat.ids.agent_id) await send("SessionEnd", chat, { reason: "exit" });
      }
    },
  };
};
`;
}
