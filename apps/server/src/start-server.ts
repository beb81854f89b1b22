import type { ToolSet } from "@cc/core/operations";
import { createSseEndpoint } from "@cc/mcp/http";
import type { Settings } from "@cc/settings";
import manifest from "../package.json" with { type: "json" };
import { isLoopback } from "./access/check-origin.js";
import { type Identify, localIdentity } from "./access/identities.js";
import { createContextPool } from "./context-pool.js";
import { createApp } from "./create-app.js";
import { createHealthCheck } from "./health-check.js";
import { listen } from "./listen.js";
import { createLog } from "./log.js";

export interface ServeOptions {
  settings: Settings;
  /** Any but a loopback address needs `settings.tokensFile`. @default "127.0.0.1" */
  host?: string;
  /** 0 takes any free port. @default 8001 */
  port?: number;
  /** Lets every account on this machine act as its owner. @default false */
  noToken?: boolean;
  /** What MCP clients are offered. The JSON API always has every operation. @default "all" */
  tools?: ToolSet;
  /** Requests a minute for each user. 0 lifts the limit. @default 6000 */
  rateLimit?: number;
  /** The names that a proxy gives the server. */
  allowedHosts?: string[];
  /** For the OpenAPI document. */
  version?: string;
  /** Gets one line of JSON for each event. No line holds message text. */
  log?: (line: string) => void;
}

export interface RunningServer {
  url: string;
  /** Lets running requests finish, then closes the database. */
  close(): Promise<void>;
}

export async function startServer(options: ServeOptions, identify: Identify): Promise<RunningServer> {
  const { settings, host = "127.0.0.1", port = 8001, tools = "all", rateLimit = 6000, allowedHosts = [] } = options;
  const log = createLog(options.log);
  const pool = createContextPool(settings);
  const sse = createSseEndpoint({ messagePath: "/messages/" });

  const askDatabase = async () => (await pool.open(localIdentity(settings))).session("healthz").info();
  const checkHealth = createHealthCheck(askDatabase);

  try {
    await askDatabase();
    const version = options.version ?? manifest.version;
    const local = isLoopback(host);
    const app = createApp({ pool, sse, identify, checkHealth, local, allowedHosts, rateLimit, tools, version, log });
    const listener = await listen(app.fetch, host, port);
    for (const notice of settings.notices) log("warn", "settings", { notice });
    log("info", "listening", { url: listener.url });

    const stop = async () => {
      log("info", "stopping");
      await Promise.all([listener.close(), sse.close()]);
      await pool.close();
      log("info", "stopped");
    };
    let stopping: Promise<void> | undefined;
    return { url: listener.url, close: () => (stopping ??= stop()) };
  } catch (error) {
    await pool.close();
    throw error;
  }
}
