import type { Caller, Context } from "@cc/core";
import type { ToolSet } from "@cc/core/operations";
import type { ServerOptions } from "../create-server.js";
import type { CallReport } from "../types.js";

export interface McpOptions {
  cc: Pick<Context, "call">;
  /** Whose data the client reaches. You authenticate it. */
  caller?: Caller;
  /** @default "all" */
  tools?: ToolSet;
  onCall?: (report: CallReport) => void;
}

export function serverOptions({ cc, caller, tools, onCall }: McpOptions): ServerOptions {
  return {
    tools,
    onCall,
    call: (name, input, from) => cc.call(name, input, { ...caller, ...from, session: from.session ?? caller?.session }),
  };
}
