import { type JSONSchema7, jsonSchema, type Tool } from "ai";
import { contextOf, scopeOf } from "../handles.js";
import { callOperation } from "../operations/call.js";
import { describeOperations } from "../operations/describe-operations.js";
import type { Session } from "../types.js";

const NAMES = ["get_brief", "recall", "remember"] as const;

/**
 * The memory tools, bound to one session. The model has an agent's limits, and cannot name another session.
 *
 * @example
 * await generateText({ model, messages, tools: { ...contextTools(session), ...yourTools } });
 */
export function contextTools(session: Session): Record<(typeof NAMES)[number], Tool> {
  const [cc, { runtime, ref }] = [contextOf(session), scopeOf(session)];
  const tools = describeOperations(NAMES).map(({ name, description, inputSchema }) => {
    const { session_id, ...properties } = inputSchema.properties as Record<string, JSONSchema7>;
    const tool: Tool = {
      description,
      inputSchema: jsonSchema({ ...inputSchema, properties }),
      execute: (input) =>
        callOperation(name, { ...(input as object), session_id: ref.session }, { cc, runtime, caller: ref }),
    };
    return [name, tool];
  });
  return Object.fromEntries(tools);
}
