import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { describe, expect, it } from "vitest";
import { makePlace, runCcMcp, spawnCcMcp, startCcMcp } from "./start-cc-mcp.js";

const GOAL = "I want to build an online shop for our bakery.";
const request = (id: number, method: string, params?: object) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
const call = (id: number, name: string, input: object) => request(id, "tools/call", { name, arguments: input });
const repliesIn = (stdout: string) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("the process", () => {
  it("answers piped calls in order, prints only protocol, and exits when stdin closes", async () => {
    const lines = [call(1, "process_user_message", { message: GOAL }), call(2, "get_brief", {})];
    const { stdout, stderr, code } = await runCcMcp(makePlace(), [], `\uFEFF${lines.join("\r\n\r\n")}`);
    expect({ stderr, code }).toEqual({ stderr: "", code: 0 });
    const replies = repliesIn(stdout);
    expect(replies).toHaveLength(2);
    expect(replies.find(({ id }) => id === 2).result.content[0].text).toContain("bakery");
  });

  it("refuses a line that it cannot use, and carries on", async () => {
    const lines = ["{broken", '{"id":1}', "x".repeat(65 * 2 ** 20), request(2, "no/such"), request(3, "ping")];
    const { stdout } = await runCcMcp(makePlace(), [], lines.join("\n"));
    expect(repliesIn(stdout)).toMatchObject([
      { id: null, error: { code: -32700 } },
      { id: 1, error: { code: -32600 } },
      { id: null, error: { message: expect.stringContaining("64 MiB") } },
      { id: 2, error: { code: -32601 } },
      { id: 3, result: {} },
    ]);
  });

  it("exits when the host stops reading", async () => {
    const child = spawnCcMcp(makePlace());
    child.stdout.destroy();
    child.stdin.write(`${request(1, "ping")}\n`);
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it("writes nothing just to list its tools", async () => {
    const place = makePlace();
    await runCcMcp(place, [], request(1, "tools/list"));
    expect([place.env.CCX_HOME ?? "", join(place.root, "context")].filter(existsSync)).toEqual([]);
  });

  it("still gives the plan when the database is damaged, and names the fault", async () => {
    const place = makePlace();
    await (await startCcMcp(place)).call("add_note", { content: "Ovens need preheating" });
    const file = join(place.root, "damaged.db");
    writeFileSync(file, "This is no database. ".repeat(500));
    const server = await startCcMcp({ ...place, env: { ...place.env, CCX_DATABASE_URL: file } });
    expect(await server.brief()).toContain("Ovens need preheating");
    expect((await server.failure("list_sessions")).error).toContain("damaged.db");
  });

  it.each([
    [["--tools", "some"], 2, "compact"],
    [["--colour"], 2, "--colour"],
    [["--transport", "sse", "--port", "http"], 2, "--port"],
    [["--root", "nowhere"], 1, "is not a folder"],
  ])("refuses %j with exit code %i", async (args, code, cause) => {
    expect(await runCcMcp(makePlace(), args)).toEqual({ code, stdout: "", stderr: expect.stringContaining(cause) });
  });

  it("reads settings from --env-file, and none from the project", async () => {
    const place = makePlace();
    writeFileSync(join(place.root, ".env"), "CLASSIFIER_API_URL=nowhere\r\n");
    expect((await runCcMcp(place, [])).code).toBe(0);
    expect((await runCcMcp(place, ["--env-file", ".env"])).stderr).toContain("CLASSIFIER_API_URL is not a URL");
  });

  it("has help", async () => {
    expect(await runCcMcp(makePlace(), ["--help"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("--tools"),
    });
  });

  it("serves CC-MCP's SSE", async () => {
    const child = spawnCcMcp(makePlace(), ["--transport", "sse", "--port", "0"]);
    let settings = { url: "", headers: {} };
    for await (const line of createInterface(child.stdout)) {
      if (!line.startsWith("{")) continue;
      settings = JSON.parse(line).mcpServers.cc;
      break;
    }
    const { url, headers } = settings;
    expect((await fetch(url)).status).toBe(401);
    const client = new Client({ name: "test", version: "1" });
    await client.connect(new SSEClientTransport(new URL(url), { requestInit: { headers } }));
    const reply = await client.callTool({ name: "process_user_message", arguments: { message: GOAL } });
    expect(JSON.stringify(reply.content)).toContain("bakery");
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([0, null]);
    await client.close();
  });
});

describe("the project's root", () => {
  function withFolders(...names: string[]) {
    const place = makePlace();
    const folders = names.map((name) => join(place.env.HOME ?? "", name));
    for (const folder of folders) mkdirSync(folder);
    const written = () => names.filter((_, at) => existsSync(join(folders[at] ?? "", "context")));
    return { place, folders, urls: folders.map((folder) => pathToFileURL(folder).href), written };
  }

  it("is the client's first local root, and follows it when it changes", async () => {
    const { place, urls, written } = withFolders("my shop 100%", "worktree");
    const roots = ["file:///no/such/folder", ...urls];
    const server = await startCcMcp(place, { roots });
    await server.call("add_note", { content: "First" });
    expect(written()).toEqual(["my shop 100%"]);
    roots.splice(0, 2);
    await server.client.sendRootsListChanged();
    await server.call("add_note", { content: "Second" });
    expect(written()).toEqual(["my shop 100%", "worktree"]);
  });

  it.each(["CCONTEXT_ROOT", "CLAUDE_PROJECT_DIR"])("is %s before the client's", async (variable) => {
    const { place, folders, urls, written } = withFolders("named", "offered");
    place.env[variable] = folders[0] ?? "";
    await (await startCcMcp(place, { roots: urls.slice(1) })).call("add_note", { content: "First" });
    expect(written()).toEqual(["named"]);
  });
});
