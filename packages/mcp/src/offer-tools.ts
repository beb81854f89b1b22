import { CcError } from "@cc/core";
import { describeFailure, describeOperations } from "@cc/core/operations";
import { ProtocolError, ProtocolErrorCode, type Server, type Tool } from "@modelcontextprotocol/server";
import type { CallReport } from "./call-report.js";
import { readAsMeant } from "./read-as-meant.js";
import type { Answer } from "./types.js";

const MAX_NAME = 64;

/** Text alone: given structured content too, each host shows its model a different one of the two. */
const asText = (reply: unknown) => ({
  content: [{ type: "text" as const, text: typeof reply === "string" ? reply : JSON.stringify(reply) }],
});

export function offerTools(
  server: Server,
  names: readonly string[],
  answer: Answer,
  onCall?: (report: CallReport) => void,
): void {
  // The table also has rows that act with the user's authority, and those must stay out of an agent's reach.
  const offered = describeOperations(names);
  server.registerCapabilities({ tools: {} });
  server.setRequestHandler("tools/list", () => ({
    tools: offered.map(({ outputSchema: _, ...tool }) => tool as Tool),
  }));

  server.setRequestHandler("tools/call", async ({ params }, request) => {
    const tool = params.name.slice(0, MAX_NAME);
    const row = offered.find(({ name }) => name === tool);
    const startedAt = performance.now();
    try {
      if (!row) throw new CcError("UNKNOWN_TOOL", `Unknown tool: ${tool}`);
      return await answer(request, tool, readAsMeant(params.arguments, row.inputSchema), (reply) => {
        onCall?.({ tool, ms: performance.now() - startedAt });
        return asText(reply);
      });
    } catch (error) {
      const failure = describeFailure(error);
      onCall?.({ tool, ms: performance.now() - startedAt, errorCode: failure.error_code, error });
      if (!row) throw new ProtocolError(ProtocolErrorCode.InvalidParams, failure.error);
      return { ...asText(failure), isError: true };
    }
  });
}
