import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { refusal } from "../parse-message.js";
import { serverFor } from "./server-for.js";
import type { McpOptions } from "./types.js";

const MAX_BODY_BYTES = 8 * 2 ** 20;

/**
 * Answers one request of MCP's Streamable HTTP. It keeps no state, so any replica can take the next.
 * Check the credentials, `Host` and `Origin` first.
 */
export async function handleMcpRequest(request: Request, options: McpOptions): Promise<Response> {
  if (request.method !== "POST") {
    const body = refusal(ErrorCode.InvalidRequest, "This endpoint takes only POST.");
    return Response.json(body, { status: 405, headers: { allow: "POST" } });
  }
  const server = serverFor(options);
  const transport = new WebStandardStreamableHTTPServerTransport({
    enableJsonResponse: true,
    maxRequestBodySize: MAX_BODY_BYTES,
  });
  await server.connect(transport);
  try {
    return await transport.handleRequest(request);
  } finally {
    await server.close();
  }
}
