import { Readable } from "node:stream";
import { addToken } from "@cc/server";
import { describe, expect, it } from "vitest";
import { apiOf } from "./api.js";
import { createSandbox, startTestServer } from "./start-test-server.js";

const MIB = 2 ** 20;
const padded = (bytes: number) => "{}".padEnd(bytes);

describe("the size of a body", () => {
  it.each(["/v1/list_tasks", "/mcp", "/messages/"])("is bounded at %s", async (path) => {
    const { url, api } = await startTestServer();
    const response = await fetch(url + path, { method: "POST", body: padded(8 * MIB + 1) });
    expect([response.status, await response.json()]).toMatchObject([413, { error: expect.stringContaining("8 MiB") }]);
    expect((await api.post("list_tasks")).status).toBe(200);
  });

  it("is bounded when no length is declared", async () => {
    const { url } = await startTestServer();
    const statusOf = async (mebibytes: number) => {
      const body = Readable.from([Buffer.from("{}"), ...Array<Buffer>(mebibytes).fill(Buffer.alloc(MIB, " "))]);
      return (await fetch(`${url}/v1/list_tasks`, { method: "POST", body, duplex: "half" })).status;
    };
    expect([await statusOf(7), await statusOf(9), await statusOf(0)]).toEqual([200, 413, 200]);
  });

  it("may reach the limit", async () => {
    const { url } = await startTestServer();
    expect((await fetch(`${url}/v1/list_tasks`, { method: "POST", body: padded(8 * MIB) })).status).toBe(200);
  });

  it("does not lift the limit on one message", async () => {
    const { api } = await startTestServer();
    expect((await api.post("observe", { text: "a ".repeat(MIB) })).status).toBe(413);
  });
});

describe("the rate of requests", () => {
  it("is bounded for each user, and for strangers apart from them", async () => {
    const { tokensFile: file, settings } = createSandbox();
    const [busy, quiet] = [addToken({ file, user: "busy" }), addToken({ file, user: "quiet" })];
    const { url } = await startTestServer({ settings: settings({ CCX_TOKENS_FILE: file }), rateLimit: 1 });
    const post = (token?: string) => apiOf(url, token).post("list_tasks");

    expect([(await post("wrong")).status, (await post("also-wrong")).status]).toEqual([401, 429]);
    expect((await post(busy)).status).toBe(200);
    const refused = await post(busy);
    expect([refused.status, await refused.json()]).toMatchObject([429, { error_code: "RATE_LIMITED" }]);
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await post(quiet)).status).toBe(200);
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
  });
});
