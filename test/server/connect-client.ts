import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";
import { bearer } from "./api.js";

export const TRANSPORTS = ["/mcp", "/sse/"] as const;

/** The official client, connected for one test. */
export async function connectClient(url: string, path: (typeof TRANSPORTS)[number], token?: string) {
  const client = new Client({ name: "test", version: "1.0.0" });
  const Transport = path === "/mcp" ? StreamableHTTPClientTransport : SSEClientTransport;
  onTestFinished(() => client.close());
  await client.connect(new Transport(new URL(path, url), { requestInit: { headers: bearer(token) } }));

  async function use(name: string, input: Record<string, unknown> = {}) {
    const { content, isError } = CallToolResultSchema.parse(await client.callTool({ name, arguments: input }));
    return { text: content.map((part) => (part.type === "text" ? part.text : "")).join(""), failed: isError === true };
  }
  return { client, use };
}
