import { InMemoryTransport, type JSONRPCMessage } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { describe, expect, it, onTestFinished } from "vitest";
import { createServer } from "../create-server.js";
import { offerOf } from "../offer.js";
import { answerOpening, type Opening } from "./answer-opening.js";

const hello = (protocolVersion: string) => ({
  method: "initialize",
  params: { protocolVersion, capabilities: {}, clientInfo: { name: "test", version: "1" } },
});
const claiming = (revision: string, method: string) => ({
  method,
  params: {
    _meta: { "io.modelcontextprotocol/protocolVersion": revision, "io.modelcontextprotocol/clientCapabilities": {} },
  },
});

describe.each(["all", "ccontext"] as const)("with the tools %s", (tools) => {
  const offer = offerOf(tools);
  const lists = Object.keys(offer.lists);

  it.each<Opening>([
    ...["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"].map(hello),
    ...lists.map((method) => ({ method })),
    ...["server/discover", ...lists].map((method) => claiming("2026-07-28", method)),
  ])("answers %j as the SDK does", async (request) => {
    const [client, transport] = InMemoryTransport.createLinkedPair();
    onTestFinished(serveStdio(() => createServer({ tools, call: async () => "" }), { transport }).close);
    const reply = new Promise((resolve) => Object.assign(client, { onmessage: resolve }));
    await client.send({ jsonrpc: "2.0", id: 1, ...request } as JSONRPCMessage);
    expect(await reply).toEqual({ jsonrpc: "2.0", id: 1, result: answerOpening(request, offer) });
  });
});

it.each<Opening>([
  hello("2031-01-01"),
  claiming("2031-01-01", "tools/list"),
  { method: "initialize" },
  { method: "server/discover" },
  { method: "tools/call" },
  { method: "constructor" },
  { method: "prompts/list" },
])("leaves %j to the SDK", (request) => {
  expect(answerOpening(request, offerOf("ccontext"))).toBeUndefined();
});
