import { openContext } from "@cc/core";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { type CallReport, createSseEndpoint, handleMcpRequest } from "./index.js";

/** Never dialled: each client's `fetch` calls the handler. */
const url = new URL("http://127.0.0.1/");
const GOAL = "I want to build an online shop for our bakery.";
const say = { name: "process_user_message", arguments: { message: GOAL, session_id: "shop" } };

async function open() {
  const cc = await openContext();
  onTestFinished(() => cc.close());
  return cc;
}

async function connect(transport: Transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

describe("handleMcpRequest", () => {
  it("acts as its caller, never guesses a session, and reports each call", async () => {
    const cc = await open();
    const reports: CallReport[] = [];
    const options = { cc, caller: { user: "ann" }, onCall: (report: CallReport) => reports.push(report) };
    const fetch = (to: string | URL, init?: RequestInit) => handleMcpRequest(new Request(to, init), options);
    const client = await connect(new StreamableHTTPClientTransport(url, { fetch }));

    await client.callTool(say);
    expect(await cc.sessions({ user: "ann" })).toMatchObject([{ id: "shop" }]);
    expect(JSON.stringify(await client.callTool({ name: "get_brief" }))).not.toContain("Goal:");
    expect(JSON.stringify(await client.callTool({ name: "get_brief", _meta: { sessionId: "shop" } }))).toContain(
      "bakery",
    );
    await expect(client.callTool({ name: "forget", arguments: { all: true } })).rejects.toMatchObject({ code: -32602 });
    expect(reports.map(({ errorCode }) => errorCode)).toEqual([undefined, undefined, undefined, "UNKNOWN_TOOL"]);
  });
});

describe("createSseEndpoint", () => {
  it("serves the official client", async () => {
    const [cc, sse] = [await open(), createSseEndpoint()];
    const fetch = async (to: string | URL, init?: RequestInit) =>
      init?.method === "POST" ? sse.post(new Request(to, init)) : sse.open({ cc });
    const client = await connect(new SSEClientTransport(url, { fetch }));
    expect(JSON.stringify(await client.callTool(say))).toContain("bakery");
  });

  it("takes messages only from a stream's owner, and only while it is open", async () => {
    const sse = createSseEndpoint();
    const events = sse.open({ cc: await open(), owner: "ann" }).body?.getReader();
    const path = /data: (.+)/.exec(new TextDecoder().decode((await events?.read())?.value))?.[1] ?? "";
    const post = async (owner: string, body = '{"jsonrpc":"2.0","id":1,"method":"ping"}') =>
      (await sse.post(new Request(new URL(path, url), { method: "POST", body }), owner)).status;

    expect([await post("ann"), await post("bob"), await post("ann", "{")]).toEqual([202, 404, 400]);
    await events?.cancel();
    expect(await post("ann")).toBe(404);
  });
});
