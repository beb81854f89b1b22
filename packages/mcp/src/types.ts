import type { ToolSet } from "@cc/core/operations";

/** One finished tool call. It holds none of the call's arguments. */
export interface CallReport {
  tool: string;
  ms: number;
  /** Set when the call failed. */
  errorCode?: string;
  /** What was thrown. */
  error?: unknown;
}

/** Runs a row of the operations table. `session` is the conversation that the request's `_meta` names. */
export type Call = (name: string, input: unknown, from: { session?: string; tools: ToolSet }) => Promise<unknown>;
