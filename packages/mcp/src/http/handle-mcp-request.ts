import {
  createMcpHandler,
  isInitializeRequest,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isLegacyRequest,
  ProtocolErrorCode,
  readRequestBody,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { createServer } from "../create-server.js";
import { NOT_JSON, refusal } from "../parse-message.js";
import { type McpOptions, serverOptions } from "./options.js";

const MAX_BODY_MIB = 8;
const CLIENT_HEADER = "mcp-session-id";

/** How to stop each request of a 2025 client that is under way in this process. */
const running = new Map<string, () => void>();

/**
 * Answers one request of MCP's Streamable HTTP, in the 2026 revision or an earlier one. Any replica can take the next.
 * Check the credentials, `Host` and `Origin` first.
 */
export async function handleMcpRequest(request: Request, options: McpOptions): Promise<Response> {
  if (request.method !== "POST") return refuse(405, "This endpoint takes only POST.", { allow: "POST" });
  const body = await readRequestBody(request, MAX_BODY_MIB * 2 ** 20);
  if (body.tooLarge) return refuse(413, `The request is over the limit of ${MAX_BODY_MIB} MiB.`);
  let parsedBody: unknown;
  try {
    parsedBody = JSON.parse(body.text);
  } catch {
    return Response.json(NOT_JSON, { status: 400 });
  }
  const server = createServer(serverOptions(options));
  if (await isLegacyRequest(request, parsedBody)) return answer2025(server, request, parsedBody);
  return createMcpHandler(() => server, { legacy: "reject" }).fetch(request, { parsedBody });
}

function refuse(status: number, message: string, headers?: Record<string, string>): Response {
  return Response.json(refusal(ProtocolErrorCode.InvalidRequest, message), { status, headers });
}

/**
 * These clients cancel a call with a second request. To tell whose call is meant, each gets a random session id,
 * behind which nothing is kept.
 */
async function answer2025(server: Server, request: Request, message: unknown): Promise<Response> {
  const client = request.headers.get(CLIENT_HEADER) ?? crypto.randomUUID();
  const keyOf = (id: unknown) => JSON.stringify([client, id]);
  if (isJSONRPCNotification(message) && message.method === "notifications/cancelled") {
    running.get(keyOf(message.params?.requestId))?.();
  }

  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  const key = keyOf(isJSONRPCRequest(message) ? message.id : crypto.randomUUID());
  try {
    const response = await new Promise<Response>((resolve, reject) => {
      const stop = () => resolve(new Response(null, { status: 202 }));
      running.set(key, stop);
      request.signal.addEventListener("abort", stop);
      transport.handleRequest(request, { parsedBody: message }).then(resolve, reject);
    });
    if (isInitializeRequest(message)) response.headers.set(CLIENT_HEADER, crypto.randomUUID());
    return response;
  } finally {
    running.delete(key);
    // This also cancels a call that still runs.
    await server.close();
  }
}
