import { CcError } from "@cc/core";
import { describeFailure, describeOperations } from "@cc/core/operations";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { hostSession } from "./host-session.js";
import type { Call, CallReport } from "./types.js";

const MAX_NAME = 64;

/** Text alone: given structured content too, each host shows its model a different one of the two. */
const asText = (reply: unknown) => [
  { type: "text" as const, text: typeof reply === "string" ? reply : JSON.stringify(reply) },
];

export function offerTools(
  server: Server,
  names: readonly string[],
  call: Call,
  onCall?: (report: CallReport) => void,
): void {
  server.registerCapabilities({ tools: {} });

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: describeOperations(names).map(({ outputSchema: _, ...tool }) => tool),
  }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const tool = params.name.slice(0, MAX_NAME);
    const startedAt = performance.now();
    try {
      // The table also has rows that act with the user's authority, and those must stay out of an agent's reach.
      if (!names.includes(tool)) throw new CcError("UNKNOWN_TOOL", `Unknown tool: ${tool}`);
      const content = asText(await call(tool, params.arguments, hostSession(params._meta)));
      onCall?.({ tool, ms: performance.now() - startedAt });
      return { content };
    } catch (error) {
      const failure = describeFailure(error);
      onCall?.({ tool, ms: performance.now() - startedAt, errorCode: failure.error_code, error });
      return { content: asText(failure), isError: true };
    }
  });
}
