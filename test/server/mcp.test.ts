import { toolSets } from "@cc/core/operations";
import { describe, expect, it } from "vitest";
import { connectClient, TRANSPORTS } from "./connect-client.js";
import { startTestServer } from "./start-test-server.js";

describe.each(TRANSPORTS)("the official client over %s", (path) => {
  it("keeps a rule and finds it in the brief", async () => {
    const { client, use } = await connectClient((await startTestServer()).url, path);
    expect(client.getInstructions()).toContain("get_brief");
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(toolSets.all);

    await use("process_user_message", { session_id: "chat", message: "Never edit files in the vendor folder." });
    expect((await use("get_brief", { session_id: "chat" })).text).toContain("Never edit files in the vendor folder");
  });

  it("edits the plan that the JSON API reads", async () => {
    const { url, api } = await startTestServer();
    const { use } = await connectClient(url, path);
    await use("create_task", { name: "認証を追加", goal: "Sign-in works", steps: [] });
    const claim = JSON.parse((await use("claim_task", { agent_id: "api" })).text);
    expect(claim).toMatchObject({ claimed: true, holder: "api" });
    expect(await api.call("get_plan")).toMatchObject({ tasks: [{ name: "認証を追加" }], claims: [{ holder: "api" }] });
  });

  it("is offered only the chosen tools", async () => {
    const { client, use } = await connectClient((await startTestServer({ tools: "compact" })).url, path);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(toolSets.compact);
    await expect(use("change_rule", { action: "add", text: "Anything goes" })).rejects.toMatchObject({ code: -32602 });
  });

  it("has loosely typed arguments read as meant, which the JSON API refuses", async () => {
    const { url, api } = await startTestServer();
    const { use } = await connectClient(url, path);
    const ops = JSON.stringify(["First", "Second"].map((name) => ({ op: "task.add", name })));
    expect(await use("commit_updates", { ops, dry_run: "false" })).toMatchObject({ failed: false });
    const { text } = await use("list_tasks", { limit: "1" });
    expect([text.includes("First"), text.includes("Second")]).toEqual([true, false]);
    expect((await use("list_tasks", { limit: "few" })).text).toContain("limit: must be");
    expect((await api.post("list_tasks", { limit: "1" })).status).toBe(400);
  });

  it("never guesses a session", async () => {
    const { url, api } = await startTestServer();
    await api.call("observe", { session_id: "chat", text: "Never edit files in the vendor folder." });
    const { use } = await connectClient(url, path);
    expect((await use("get_brief")).text).not.toContain("Rules in force");
  });

  it("gets a failure as a result, and goes on", async () => {
    const { client, use } = await connectClient((await startTestServer()).url, path);
    const { text, failed } = await use("update_task", { task_id: "T404", status: "done" });
    expect([failed, JSON.parse(text).error_code]).toEqual([true, "TASK_NOT_FOUND"]);
    expect(await client.ping()).toEqual({});
  });

  it("has its calls logged without their text", async () => {
    const { url, logs } = await startTestServer();
    const { use } = await connectClient(url, path);
    await use("process_user_message", { message: "The codename is heliotrope." });
    await use("heliotrope").catch(() => {});
    expect(logs.map((line) => JSON.parse(line)).filter(({ event }) => event === "tool_call")).toMatchObject([
      { level: "info", operation: "process_user_message", user: "dev" },
      { level: "warn", error_code: "UNKNOWN_TOOL" },
    ]);
    expect(logs.join()).not.toContain("heliotrope");
  });
});
