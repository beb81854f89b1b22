import { CcError } from "@cc/core";
import { type ToolSet, toolSets } from "@cc/core/operations";
import { handleMcpRequest, type McpOptions, type SseEndpoint } from "@cc/mcp/http";
import { Hono } from "hono";
import { keyOf } from "./access/authenticate.js";
import type { Identity } from "./access/identities.js";
import type { AppEnv } from "./app-env.js";
import type { ContextPool } from "./context-pool.js";
import { type Log, logCall } from "./log.js";

interface McpRouteOptions {
  pool: ContextPool;
  sse: SseEndpoint;
  tools: ToolSet;
  log: Log;
}

/** MCP over Streamable HTTP, and over the older SSE transport at CC-MCP's addresses. */
export function mcpRoutes({ pool, sse, tools, log }: McpRouteOptions): Hono<AppEnv> {
  const optionsOf = async (identity: Identity): Promise<McpOptions> => ({
    cc: await pool.open(identity),
    caller: { user: identity.user },
    tools,
    onCall({ tool, ms, error }) {
      logCall(log, "tool_call", { operation: toolSets[tools].includes(tool) ? tool : undefined, identity, ms, error });
    },
  });

  return new Hono<AppEnv>()
    .all("/mcp", async (c) => handleMcpRequest(c.req.raw, await optionsOf(c.var.identity)))
    .all("/sse", async (c) => {
      if (c.req.method === "GET")
        return sse.open({ ...(await optionsOf(c.var.identity)), owner: keyOf(c.var.identity) });
      // A client that tries Streamable HTTP first takes this as its cue to fall back.
      c.header("Allow", "GET");
      throw new CcError("METHOD_NOT_ALLOWED", "Open this stream with GET. Streamable HTTP is at /mcp.");
    })
    .post("/messages", (c) => sse.post(c.req.raw, keyOf(c.var.identity)));
}
