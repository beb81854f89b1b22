import { describe, expect, it } from "vitest";
import { send } from "./api.js";
import { startTestServer } from "./start-test-server.js";

const ROUTES = [
  ["POST", "/v1/list_tasks"],
  ["OPTIONS", "/v1/list_tasks"],
  ["POST", "/mcp"],
  ["GET", "/sse/"],
  ["POST", "/messages/"],
  ["GET", "/board/state"],
  ["GET", "/healthz"],
  ["GET", "/"],
] as const;

describe("a web page", () => {
  it.each<[Record<string, string>, string]>([
    [{ Origin: "https://other.example" }, "FOREIGN_ORIGIN"],
    [{ Origin: "null" }, "FOREIGN_ORIGIN"],
    [{ Origin: "http://127.0.0.1:3" }, "FOREIGN_ORIGIN"],
    [{ "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image" }, "FOREIGN_ORIGIN"],
    [{ "Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe" }, "FOREIGN_ORIGIN"],
    [{ Host: "other.example" }, "FOREIGN_HOST"],
    [{ Host: "other.example", Origin: "http://other.example" }, "FOREIGN_HOST"],
    [{ Host: "127.0.0.1.other.example" }, "FOREIGN_HOST"],
    [{ Host: "localhost.other.example" }, "FOREIGN_HOST"],
  ])("gets nothing from any route with %j", async (headers, code) => {
    const { url } = await startTestServer();
    for (const [method, path] of ROUTES) {
      const { status, body } = await send(url + path, method, headers);
      expect([path, status, JSON.parse(body).error_code]).toEqual([path, 403, code]);
    }
  });

  it("may link to the board", async () => {
    const { url } = await startTestServer();
    const link = { "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document" };
    expect(await send(url, "GET", link)).toMatchObject({ status: 200 });
    expect(await send(`${url}/board/state`, "GET", link)).toMatchObject({ status: 403 });
  });
});

describe("the server's own page", () => {
  it.each(["127.0.0.1", "localhost", "LOCALHOST", "[::1]"])("passes as %s", async (name) => {
    const { url } = await startTestServer();
    const host = `${name}:${new URL(url).port}`;
    const reply = await send(`${url}/v1/list_tasks`, "POST", { Host: host, Origin: `http://${host}` });
    expect(reply.status).toBe(200);
  });

  it("passes under a proxy's name once that is allowed", async () => {
    const { url } = await startTestServer({ allowedHosts: ["CC.example:443"] });
    const statusOf = async (headers: Record<string, string>) =>
      (await send(`${url}/v1/list_tasks`, "POST", headers)).status;
    expect(await statusOf({ Host: "cc.example", Origin: "https://cc.example" })).toBe(200);
    expect(await statusOf({ Origin: "https://cc.example" })).toBe(200);
    expect(await statusOf({ Host: "cc.example", Origin: "https://other.example" })).toBe(403);
    expect(await statusOf({ Host: "other.example" })).toBe(403);
  });
});
