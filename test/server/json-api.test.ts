import { describeOperations } from "@cc/core/operations";
import { Validator } from "@seriousme/openapi-schema-validator";
import { describe, expect, it } from "vitest";
import { startTestServer } from "./start-test-server.js";

describe("POST /v1/<name>", () => {
  it("runs an operation, and wraps a text reply in an object", async () => {
    const { api } = await startTestServer();
    const message = { session_id: "chat", id: "m1", text: "Never edit files in the vendor folder." };
    expect(await api.call("observe", message)).toMatchObject({ turn: 0, duplicate: false });
    expect(await api.call("observe", message)).toMatchObject({ turn: 0, duplicate: true });
    expect(await api.call("get_brief", { session_id: "chat" })).toEqual({ text: expect.stringContaining("vendor") });
  });

  it.each([
    ["no body", undefined],
    ["a byte order mark", "\ufeff{}"],
    ["line ends from Windows", "{\r\n}\r\n"],
  ])("takes %s", async (_, body) => {
    const { url } = await startTestServer();
    expect((await fetch(`${url}/v1/list_tasks`, { method: "POST", body })).status).toBe(200);
  });

  it.each([
    ["observe", '{"text": ', 400, "INVALID_JSON"],
    ["observe", Buffer.from('{"text": "caf\xe9"}', "latin1"), 400, "INVALID_JSON"],
    ["observe", "[]", 400, "INVALID_INPUT"],
    ["observe", '{"text": 7}', 400, "INVALID_INPUT"],
    ["observe", '{"text": "hello", "user": "someone-else"}', 400, "INVALID_INPUT"],
    ["constructor", "{}", 404, "UNKNOWN_TOOL"],
    ["update_task", '{"task_id": "T404", "status": "done"}', 404, "TASK_NOT_FOUND"],
    ["add_note", '{"content": "x", "expected_version": "stale"}', 409, "VERSION_CONFLICT"],
  ])("refuses %s with %s, and stores nothing", async (name, body, status, code) => {
    const { url, api } = await startTestServer();
    const response = await fetch(`${url}/v1/${name}`, { method: "POST", body });
    expect([response.status, await response.json()]).toMatchObject([status, { error_code: code }]);
    expect(await api.call("find_sessions")).toMatchObject({ total: 0 });
  });

  it("answers another method or path in JSON", async () => {
    const { url } = await startTestServer();
    const wrongMethod = await fetch(`${url}/v1/list_tasks`);
    expect([wrongMethod.status, wrongMethod.headers.get("allow")]).toEqual([405, "POST"]);
    const wrongPath = await fetch(`${url}/v2/list_tasks`);
    expect([wrongPath.status, await wrongPath.json()]).toMatchObject([404, { error_code: "NOT_FOUND" }]);
  });

  it("logs each request as JSON, without what the caller sent", async () => {
    const { url, api, logs } = await startTestServer();
    await api.call("observe", { session_id: "heliotrope", text: "The codename is heliotrope." });
    await api.post("observe", { heliotrope: true });
    await api.post("heliotrope");
    await fetch(`${url}/heliotrope?heliotrope`);
    await fetch(`${url}/healthz`);

    expect(logs.map((line) => JSON.parse(line))).toMatchObject([
      { event: "listening", url },
      { level: "info", route: "/v1/:name", operation: "observe", status: 200, user: "dev", ms: expect.any(Number) },
      { level: "warn", operation: "observe", status: 400, error_code: "INVALID_INPUT" },
      { status: 404, error_code: "UNKNOWN_TOOL" },
      { status: 404, error_code: "NOT_FOUND" },
    ]);
    expect(logs.join()).not.toContain("heliotrope");
  });
});

describe("/openapi.json", () => {
  it("is valid OpenAPI, with a path for every operation", async () => {
    const { url } = await startTestServer();
    const document = (await (await fetch(`${url}/openapi.json`)).json()) as { paths: object };
    expect(await new Validator().validate(document)).toEqual({ valid: true });
    expect(Object.keys(document.paths)).toEqual(describeOperations().map(({ name }) => `/v1/${name}`));
  });
});
