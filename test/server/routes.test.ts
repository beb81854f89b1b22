import { describeOperations } from "@cc/core/operations";
import { createSseEndpoint } from "@cc/mcp/http";
import { expect, it } from "vitest";
import { createContextPool } from "../../apps/server/src/context-pool.js";
import { createApp } from "../../apps/server/src/create-app.js";
import { createLog } from "../../apps/server/src/log.js";
import { createSandbox } from "./start-test-server.js";

it("keeps its routes", async () => {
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
  const lines = [
    ...routes.filter(({ path }) => !/[*:]/.test(path)).map(({ method, path }) => `${method} ${path}`),
    ...describeOperations().map(({ name }) => `POST /v1/${name}`),
  ];
  await expect(`${[...new Set(lines)].sort().join("\n")}\n`).toMatchFileSnapshot("__snapshots__/routes.txt");
});
