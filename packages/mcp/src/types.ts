import type { ToolSet } from "@cc/core/operations";
import type { InputRequiredResult, ServerContext } from "@modelcontextprotocol/server";

/** Runs a row of the operations table, for the conversation that the request names. */
export type Call = (name: string, input: unknown, from: { session?: string; tools: ToolSet }) => Promise<unknown>;

/** Runs a row for a request and gives `shape` its reply, unless the client must answer a question first. */
export type Answer = <Result>(
  request: ServerContext,
  name: string,
  input: unknown,
  shape: (reply: unknown) => Result,
) => Promise<Result | InputRequiredResult>;
