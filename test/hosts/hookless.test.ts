import { init } from "@cc/hosts/setup";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, it, onTestFinished } from "vitest";
import { CCX } from "./built-ccx.js";
import { conversation, RULE } from "./drive-hook.js";
import { createSandbox } from "./sandbox.js";

it.each(["cline", "claude-desktop"])("the entry for %s starts every tool on the hooks' database", async (name) => {
  const box = createSandbox();
  await conversation(box, "claude").say(`${RULE}.`);
  const { changes } = await init({ world: box.world, self: { ...box.self, script: CCX }, hosts: [name] });
  const config = box.files(box.home)[changes[0]?.file.slice(box.home.length + 1) ?? ""];
  const entry = JSON.parse(config ?? "").mcpServers["cc-shop"];

  // Such a client starts its servers far from the project, with little of the user's environment.
  const client = new Client({ name, version: "1" });
  await client.connect(
    new StdioClientTransport({ ...entry, cwd: "/", env: { ...entry.env, PATH: "", HOME: box.folder("../bare") } }),
  );
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools).toHaveLength(34);
  expect(JSON.stringify(await client.callTool({ name: "get_brief", arguments: { session_id: "chat-1" } }))).toContain(
    RULE,
  );
});
