import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { resolveSettings } from "@cc/settings";
import {
  Client,
  type ClientOptions,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, it, onTestFinished } from "vitest";
import { startModel } from "../../packages/intent/src/llm/loopback-model.test-helper.js";
import { startTestServer } from "../server/start-test-server.js";
import { BIN, makePlace, type Place } from "./start-cc-mcp.js";

const RULE = "From now on, never edit the legacy folder.";
const SLOWLY = { timeout: 10_000 };
const only2026: ClientOptions = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

async function transportTo(way: string, { root, env }: Place) {
  if (way === "stdio") return new StdioClientTransport({ command: process.execPath, args: [BIN], cwd: root, env });
  const url = new URL(way, (await startTestServer({ settings: resolveSettings({ env, cwd: root }) })).url);
  return way === "/mcp" ? new StreamableHTTPClientTransport(url) : new SSEClientTransport(url);
}

async function connect(way: string, place: Place, client: Client) {
  await client.connect(await transportTo(way, place));
  onTestFinished(() => client.close());
  return async (name: string, input: Record<string, unknown> = {}, signal?: AbortSignal) =>
    JSON.stringify((await client.callTool({ name, arguments: input }, { signal })).content);
}

const newClient = (options: ClientOptions) => new Client({ name: "test", version: "1" }, options);

describe.each(["stdio", "/mcp", "/sse/"])("over %s", (way) => {
  describe.each([
    ["2025-11-25", {}],
    ["2026-07-28", only2026],
  ])("a client of %s", (revision, options) => {
    it("uses the tools, the resource and the prompt", async () => {
      const client = newClient(options);
      const use = await connect(way, makePlace(), client);
      expect(client.getNegotiatedProtocolVersion()).toBe(revision);
      expect(client.getInstructions()).toContain("get_brief");
      expect((await client.listTools()).tools.map(({ name }) => name)).toContain("recall");
      await use("process_user_message", { message: RULE });
      expect(JSON.stringify(await client.readResource({ uri: "cc://brief" }))).toContain("legacy folder");
      expect(JSON.stringify(await client.getPrompt({ name: "brief" }))).toContain("legacy folder");
      await expect(use("no_such_tool")).rejects.toMatchObject({ code: -32602 });
    });

    it("cancels a write that waits for the plan's lock, and a wait for the LLM", async () => {
      const asked: ServerResponse[] = [];
      const model = await startModel((response) => void asked.push(response));
      const place = makePlace({ CLASSIFIER_API_URL: model.url });
      const use = await connect(way, place, newClient(options));
      async function cancel(name: string, input: Record<string, unknown>, started: () => Promise<unknown>) {
        const stop = new AbortController();
        const call = use(name, input, stop.signal).catch(() => "cancelled");
        await started();
        stop.abort();
        expect(await call).toBe("cancelled");
      }

      await use("add_note", { content: "Before" });
      const lock = join(place.root, "context/.cc/lock/elsewhere.1.a.lock");
      writeFileSync(lock, "");
      await cancel("add_note", { content: "Unwanted" }, () => use("list_tasks"));
      await use("list_tasks");
      rmSync(lock);
      await use("add_note", { content: "After" });
      expect(await use("get_context")).not.toContain("Unwanted");

      await cancel("process_user_message", { message: RULE }, () =>
        expect.poll(() => asked.length, SLOWLY).toBeGreaterThan(0),
      );
      await expect.poll(() => asked[0]?.closed, SLOWLY).toBe(true);
      await expect.poll(() => use("get_brief"), SLOWLY).toContain("legacy folder");
    });
  });
});

it("asks a 2026 client for its roots", async () => {
  const place = makePlace();
  const folder = join(place.env.HOME ?? "", "elsewhere");
  mkdirSync(folder);
  const client = newClient({ ...only2026, capabilities: { roots: {} } });
  client.setRequestHandler("roots/list", () => ({ roots: [{ uri: pathToFileURL(folder).href }] }));
  await (await connect("stdio", place, client))("add_note", { content: "First" });
  expect([folder, place.root].map((root) => existsSync(join(root, "context")))).toEqual([true, false]);
});
