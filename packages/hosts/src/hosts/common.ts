// Claude Code's shapes, which the other hosts copy in part.

import { join } from "node:path";
import { listFolder } from "@cc/base/files";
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
  const tool = readTool(payload.tool_name, payload.tool_input);
  const { file_path, filePath, path } = tool?.input ?? {};
  return {
    name,
    event: Object.hasOwn(events, name) ? events[name] : undefined,
    session: textOf(payload.session_id),
    cwd: textOf(payload.cwd),
    reason: textOf(payload.source, payload.reason),
    text: textOf(payload.last_assistant_message, payload.prompt),
    subagent: textOf(payload.agent_id),
    tool,
    reads: /^(?:read|read_file|view)$/i.test(tool?.name ?? "") ? textOf(file_path, filePath, path) : undefined,
    prolonged: payload.stop_hook_active === true,
    transcript: textOf(payload.transcript_path),
  };
}

/** The input may also be JSON in a string, or a bare patch. */
export function readTool(name: unknown, input: unknown): HookCall["tool"] {
  if (typeof name !== "string") return undefined;
  return { name, input: objectOf(typeof input === "string" ? (parseJson(input) ?? { input }) : input) };
}

export function writeCommonReply(
  { context, notice, verdict, prolong, answer }: HookReply,
  { name }: HookCall,
): JsonObject {
  const specific = {
    hookEventName: name,
    additionalContext: context,
    permissionDecision: verdict?.decision,
    permissionDecisionReason: verdict?.reason,
  };
  return {
    systemMessage: notice,
    hookSpecificOutput: context || verdict ? specific : undefined,
    ...((prolong ?? answer) && { decision: "block", reason: prolong ?? answer }),
  };
}

/** Where a subagent's start can carry no text, the brief goes into its task. The host replaces the whole input. */
export function taskWith(context: string, { tool }: HookCall): JsonObject {
  return { ...tool?.input, prompt: `${textOf(tool?.input.prompt) ?? ""}\n\n${context}` };
}

/** The paths in a folder whose names match, or in the folders below it, one pattern for each level. */
export function pathsIn(folder: string, ...[pattern, ...deeper]: { test(name: string): boolean }[]): string[] {
  if (!pattern) return [folder];
  return listFolder(folder).flatMap((name) => (pattern.test(name) ? pathsIn(join(folder, name), ...deeper) : []));
}

/** Matches the names that hosts give to these project folders and those below them. */
export function namedAfter(roots: string[]): { test(name: string): boolean } {
  // Hosts differ in what they put for other characters, and cut a long name short.
  const letters = (path: string) => path.toLowerCase().replace(/[^a-z0-9]/g, "");
  return { test: (name) => roots.some((root) => letters(name).startsWith(letters(root).slice(0, 100))) };
}
