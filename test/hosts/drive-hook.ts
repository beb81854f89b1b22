import { type Context, type Message, openContext, type RememberRequest, type Session } from "@cc/core";
import { runHook } from "@cc/hosts/hook";
import { resolveSettings } from "@cc/settings";
import type { Sandbox } from "./sandbox.js";

export const HOSTS = ["claude", "codex", "gemini", "cursor", "vscode"] as const;
export type HostName = (typeof HOSTS)[number];

export const GOAL = "Add a checkout page to the shop.";
export const RULE = "Never use default exports";
export const LASTING_RULE = "Remember this for all future sessions: never use lodash.";

/** The parts of all five hosts' replies. */
export interface Reply {
  hookSpecificOutput?: {
    hookEventName: string;
    additionalContext?: string;
    permissionDecision?: string;
    permissionDecisionReason?: string;
    tool_input?: Record<string, string>;
  };
  additionalContext?: string;
  additional_context?: string;
  systemMessage?: string;
  permissionDecision?: string;
  permission?: string;
  decision?: string;
  reason?: string;
}

export const contextOf = (reply: Reply) =>
  reply.hookSpecificOutput?.additionalContext ?? reply.additionalContext ?? reply.additional_context ?? "";

/** The brief, without what it only recalls from other conversations. */
export const inForce = (reply: Reply) => contextOf(reply).replace(/^Said in earlier conv.*\n(?:- .*\n?)*/m, "");

export const decisionOf = (reply: Reply) =>
  reply.hookSpecificOutput?.permissionDecision ?? reply.permission ?? reply.decision;

/** Each host's own names for events and tools. */
const NAMES = {
  claude: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Bash", "Write"],
  codex: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Bash", "apply_patch"],
  gemini: ["SessionStart", "BeforeAgent", "BeforeTool", "AfterTool", "run_shell_command", "write_file"],
  qwen: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "run_shell_command", "write_file"],
  cursor: ["sessionStart", "beforeSubmitPrompt", "preToolUse", "postToolUse", "Shell", "Write"],
  vscode: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "run_in_terminal", "create_file"],
} as const;

let clock = 0;

/** Plays one conversation of a host, with the payloads that the host documents. */
export function conversation(box: Sandbox, host: keyof typeof NAMES, id = "chat-1") {
  const [start, prompt, beforeTool, afterTool, shell, writer] = NAMES[host];
  const payload = (event: string, fields: object = {}) => ({
    hook_event_name: event,
    ...(host === "cursor"
      ? { conversation_id: id, cursor_version: "2.0", workspace_roots: [box.root] }
      : { session_id: id, cwd: box.root }),
    ...((host === "gemini" || host === "vscode") && { timestamp: new Date(++clock).toISOString() }),
    ...fields,
  });
  const deliver = async (sent: object, named: string = host, via?: string): Promise<Reply> =>
    JSON.parse(await runHook({ host: named, via, stdin: JSON.stringify(sent), world: box.world, deadlineMs: 50_000 }));
  const send = (event: string, fields?: object) => deliver(payload(event, fields));
  const writeInput = (path: string) =>
    host === "codex"
      ? { command: `*** Begin Patch\n*** Update File: ${path}\n@@\n+x\n*** End Patch` }
      : { [host === "vscode" ? "filePath" : "file_path"]: path };

  return {
    payload,
    deliver,
    send,
    start: (source = "startup", fields = {}) => send(start, host === "cursor" ? fields : { source, ...fields }),
    say: (text: string, fields = {}) => send(prompt, { prompt: text, ...fields }),
    write: (path: string, fields = {}) =>
      send(beforeTool, { tool_name: writer, tool_input: writeInput(path), ...fields }),
    run: (command: string) =>
      host === "cursor"
        ? send("beforeShellExecution", { command, cwd: box.root })
        : send(beforeTool, { tool_name: shell, tool_input: { command } }),
    afterTool: (fields = {}) => send(afterTool, { tool_name: shell, tool_input: { command: "ls" }, ...fields }),
    remember: (request: RememberRequest) => inSession(box, id, (session) => session.remember(request)),
    rules: () => inSession(box, id, async (session) => (await session.rules()).map(({ text }) => text).join("\n")),
    turns: () =>
      inSession(box, id, async (session) =>
        (await session.info()) ? ((await session.export()).turns as Message[]).map(({ text }) => text) : [],
      ),
  };
}

/** Opens what the hooks wrote, as the server would. */
export async function inSession<T>(box: Sandbox, id: string, work: (session: Session, cc: Context) => Promise<T>) {
  const { options, user } = resolveSettings(box.world);
  const cc = await openContext(options);
  try {
    return await work(cc.session(id, { user }), cc);
  } finally {
    await cc.close();
  }
}
