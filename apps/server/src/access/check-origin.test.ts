import { Hono } from "hono";
import { describe, expect, it } from "vitest";
import { checkOrigin } from "./check-origin.js";

describe("a server that other machines can reach", () => {
  async function passes(headers: Record<string, string>, allowedHosts: string[] = []) {
    const app = new Hono()
      .use(checkOrigin({ local: false, allowedHosts }))
      .get("/", (c) => c.text("ok"))
      .onError((_, c) => c.text("refused", 403));
    return (await app.request("/", { headers })).ok;
  }

  it("goes by any name, and still keeps other origins out", async () => {
    expect(await passes({ Host: "cc.example:8001", Origin: "http://cc.example:8001" })).toBe(true);
    expect(await passes({ Host: "cc.example:8001", Origin: "http://cc.example:9000" })).toBe(false);
  });

  it("goes only by the allowed names once there are some", async () => {
    expect(await passes({ Host: "cc.example" }, ["cc.example"])).toBe(true);
    expect(await passes({ Host: "other.example" }, ["cc.example"])).toBe(false);
  });
});
