import type { Rule } from "../types.js";

/** MCP's hints, by which a host decides whether to ask the user before a call. */
export interface Annotations {
  readOnlyHint?: boolean;
  destructiveHint?: boolean;
  idempotentHint?: boolean;
  openWorldHint?: boolean;
}

/** A JSON Schema with no `$ref`. */
export type JsonSchema = Record<string, unknown>;

/** A row of the operations table as plain JSON. */
export interface OperationDescription {
  name: string;
  description: string;
  inputSchema: JsonSchema & { type: "object" };
  outputSchema: JsonSchema;
  annotations: Annotations;
}

/** The reply to a call that failed. Rows that stand in for another server's tool add that server's fields. */
export interface Failure {
  success: false;
  error: string;
  error_code: string;
  [field: string]: unknown;
}

/** A rule as `list_rules` sends it. */
export interface RuleReply extends Omit<Rule, "mayReplace" | "requireCommands"> {
  require_commands?: string[];
  may_replace?: string;
}
