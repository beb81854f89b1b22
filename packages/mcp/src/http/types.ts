import type { Caller, Context } from "@cc/core";
import type { ToolSet } from "@cc/core/operations";
import type { CallReport } from "../types.js";

export interface McpOptions {
  cc: Pick<Context, "call">;
  /** Whose data the client reaches. You authenticate it. */
  caller?: Caller;
  /** @default "all" */
  tools?: ToolSet;
  onCall?: (report: CallReport) => void;
}
