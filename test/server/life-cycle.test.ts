import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { createSandbox, startTestServer } from "./start-test-server.js";

describe("starting", () => {
  it("names a port that is taken, or that is none", async () => {
    const port = Number(new URL((await startTestServer()).url).port);
    await expect(startTestServer({ port })).rejects.toMatchObject({ code: "PORT_IN_USE" });
    await expect(startTestServer({ port: 70_000 })).rejects.toMatchObject({ code: "INVALID_SETTING" });
  });

  it("fails before it listens when the database cannot be used", async () => {
    const { folder, settings } = createSandbox();
    const database = join(folder, "notes.txt");
    writeFileSync(database, "This is no database. ".repeat(100));
    await expect(startTestServer({ settings: settings({ CCX_DATABASE_URL: database }) })).rejects.toMatchObject({
      code: expect.stringMatching(/^DATABASE_/),
    });
  });
});

describe("stopping", () => {
  it("finishes a request under way, and keeps what it wrote", async () => {
    const settings = createSandbox().settings();
    const server = await startTestServer({ settings });
    const slow = request(`${server.url}/v1/observe`, { method: "POST", headers: { Expect: "100-continue" } });
    await once(slow, "continue");

    const closed = server.close();
    await expect(fetch(`${server.url}/healthz`)).rejects.toThrow();
    const [response] = await once(slow.end('{"text": "The last word"}'), "response");
    expect(await json(response)).toMatchObject({ turn: 0 });
    await closed;

    const { api } = await startTestServer({ settings });
    expect(await api.call("recall", { query: "word" })).toMatchObject({ results: [{ text: "The last word" }] });
  });

  it("ends event streams cleanly, and drops unused connections", async () => {
    const server = await startTestServer();
    const unused = connect(Number(new URL(server.url).port), "127.0.0.1").on("error", () => {});
    const dropped = new Promise((resolve) => unused.on("close", resolve));
    const stream = await fetch(`${server.url}/sse/`);

    await Promise.all([server.close(), server.close(), dropped]);
    expect(await stream.text()).toContain("event: endpoint");
    expect(server.logs.filter((line) => line.includes('"stopped"'))).toHaveLength(1);
  });
});
