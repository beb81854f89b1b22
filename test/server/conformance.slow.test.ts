import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { createSandbox, startTestServer } from "./start-test-server.js";

const cached = (path: string) => fileURLToPath(new URL(`../../.cache/${path}`, import.meta.url));
const node = cached("node/bin/node");
const suite = cached("conformance/node_modules/.bin/conformance");
const missing = !(existsSync(node) && existsSync(suite)) && !process.env.CI;
if (missing) console.warn("Skipping MCP's conformance suite. Run .ci/install-conformance.");

// The others call the suite's own sample tools, or need what CC does not offer: logging, completion and sessions.
const SCENARIOS = [
  "server-initialize",
  "ping",
  "tools-list",
  "resources-list",
  "prompts-list",
  "dns-rebinding-protection",
];

describe.skipIf(missing)("@modelcontextprotocol/conformance", () => {
  it.each(SCENARIOS)("passes %s", async (scenario) => {
    const { folder, settings } = createSandbox();
    const { url } = await startTestServer({ settings: settings() });
    const args = [suite, "server", "--url", `${url}/mcp`, "--scenario", scenario];
    const { stdout } = await promisify(execFile)(node, args, { cwd: folder });
    expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  });
});
