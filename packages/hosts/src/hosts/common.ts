// Claude Code's shapes, which the other hosts copy in part.

import { VARIABLES } from "@cc/settings";
import { type JsonObject, objectOf, parseJson, textOf } from "../json.js";
import type { HookCall, HookEvent, HookReply } from "./host.js";

export const SERVER = { command: "ccx", args: ["mcp", "--tools", "compact"] };

/** Longer than the hook's own deadline, so that the hook is the one to give up and can keep the prompt. */
export const TIMEOUT_SECONDS = 10;

/** An `env` table that passes each of CC's variables on, in the host's own notation. */
export function forwardVariables(placeholder: (name: string) => string): Record<string, string> {
  return Object.fromEntries(VARIABLES.map((name) => [name, placeholder(name)]));
}

export function nestedEntry({ matcher }: HookEvent, handler: JsonObject): JsonObject {
  return { ...(matcher && { matcher }), hooks: [{ type: "command", ...handler }] };
}

export function readCommonCall(
  payload: JsonObject,
  events: Record<string, HookEvent>,
  name = textOf(payload.hook_event_name) ?? "",
): HookCall {
  return {
    name,
    event: Object.hasOwn(events, name) ? events[name] : undefined,
    session: textOf(payload.session_id),
    cwd: textOf(payload.cwd),
    reason: textOf(payload.source, payload.reason),
    text: textOf(payload.last_assistant_message, payload.prompt),
    subagent: textOf(payload.agent_id),
    tool: readTool(payload.tool_name, payload.tool_input),
    transcript: textOf(payload.transcript_path),
  };
}

/** The input may also be JSON in a string, or a bare patch. */
export function readTool(name: unknown, input: unknown): HookCall["tool"] {
  if (typeof name !== "string") return undefined;
  return { name, input: objectOf(typeof input === "string" ? (parseJson(input) ?? { input }) : input) };
}

export function writeCommonReply({ context, notice, verdict }: HookReply, { name }: HookCall): JsonObject {
  const specific = {
    hookEventName: name,
    additionalContext: context,
    permissionDecision: verdict?.decision,
    permissionDecisionReason: verdict?.reason,
  };
  return { systemMessage: notice, hookSpecificOutput: context || verdict ? specific : undefined };
}
