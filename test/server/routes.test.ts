import { createSseEndpoint } from "@cc/mcp/http";
import { expect, it } from "vitest";
import { createContextPool } from "../../apps/server/src/context-pool.js";
import { createApp } from "../../apps/server/src/create-app.js";
import { createLog } from "../../apps/server/src/log.js";
import { documented } from "../promises/documented.js";
import { createSandbox } from "./start-test-server.js";

it("still has the routes that the last release's docs show", async () => {
  const { routes } = createApp({
    pool: createContextPool(createSandbox().settings()),
    sse: createSseEndpoint(),
    identify: () => undefined,
    checkHealth: async () => {},
    local: true,
    allowedHosts: [],
    rateLimit: 0,
    tools: "all",
    version: "0.0.0",
    log: createLog(),
  });
  expect(routes.map(({ method, path }) => `${method} ${path}`)).toEqual(expect.arrayContaining(documented.routes));
});
