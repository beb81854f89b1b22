import { CcError } from "@cc/core";
import type { ToolSet } from "@cc/core/operations";
import type { SseEndpoint } from "@cc/mcp/http";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { authenticate } from "./access/authenticate.js";
import { checkOrigin } from "./access/check-origin.js";
import type { Identify } from "./access/identities.js";
import { apiRoutes } from "./api/api-routes.js";
import type { AppEnv } from "./app-env.js";
import { boardPage, boardState } from "./board/board-routes.js";
import type { ContextPool } from "./context-pool.js";
import type { Log } from "./log.js";
import { logRequests } from "./log-requests.js";
import { mcpRoutes } from "./mcp-routes.js";
import { replyToError } from "./reply-to-error.js";

const MAX_BODY_MIB = 8;

export interface AppOptions {
  pool: ContextPool;
  sse: SseEndpoint;
  identify: Identify;
  /** Rejects while the database does not answer. */
  checkHealth(): Promise<unknown>;
  local: boolean;
  allowedHosts: string[];
  rateLimit: number;
  tools: ToolSet;
  version: string;
  log: Log;
}

export function createApp(options: AppOptions): Hono<AppEnv> {
  const { pool } = options;
  return (
    new Hono<AppEnv>({ strict: false })
      .use(logRequests(options.log), checkOrigin(options), async (c, next) => {
        await next();
        c.res.headers.set("X-Content-Type-Options", "nosniff");
        if (!c.res.headers.has("Cache-Control")) c.res.headers.set("Cache-Control", "no-store");
      })
      .get("/healthz", (c) =>
        options.checkHealth().then(
          () => c.json({ status: "ok" }),
          (error: unknown) => {
            c.set("failure", error);
            return c.json({ status: "unavailable" }, 503);
          },
        ),
      )
      .route("/", boardPage())
      // The routes above hold no data. Everything below needs an identity.
      .use(authenticate(options.identify, options.rateLimit))
      .use(bodyLimit({ maxSize: MAX_BODY_MIB * 2 ** 20, onError: refuseBody }))
      .route("/", mcpRoutes(options))
      .route("/", apiRoutes(pool, options.version))
      .route("/", boardState(pool))
      .notFound(() => {
        throw new CcError("NOT_FOUND", "No such route. MCP is at /mcp, and /openapi.json lists the JSON API.");
      })
      .onError(replyToError)
  );
}

function refuseBody(): never {
  throw new CcError("BODY_TOO_LARGE", `The body is larger than ${MAX_BODY_MIB} MiB. Send it in smaller parts.`);
}
