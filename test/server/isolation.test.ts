import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Analysis, Change } from "@cc/core";
import { describeOperations } from "@cc/core/operations";
import { addToken } from "@cc/server";
import { describe, expect, it } from "vitest";
import { apiOf, bearer } from "./api.js";
import { connectClient, TRANSPORTS } from "./connect-client.js";
import { createSandbox, startTestServer } from "./start-test-server.js";

/** The owner has a conversation, a personal rule, a task and a lease, and every one of them says "heliotrope". */
async function startWithOwner(other: { user: string; namespace?: string }) {
  const { tokensFile: file, settings, root, folder } = createSandbox();
  const tokens = { owner: addToken({ file, user: "dev" }), other: addToken({ file, ...other }) };
  const { url } = await startTestServer({ settings: settings({ CCX_TOKENS_FILE: file }) });
  const owner = apiOf(url, tokens.owner);

  for (const session_id of ["chat", "default"]) {
    await owner.call("observe", { session_id, text: "Never mention the codename heliotrope." });
  }
  const rule = { action: "add", scope: "personal", text: "Keep heliotrope off the blog" };
  const { changes } = await owner.call<{ changes: Change[] }>("change_rule", rule);
  return { url, root, folder, tokens, owner, other: apiOf(url, tokens.other), ruleId: changes[0]?.id };
}

describe.each([
  ["another user", { user: "ci" }],
  ["the same user name in another namespace", { user: "dev", namespace: "blog" }],
])("%s", (_, identity) => {
  it("neither reads nor changes the owner's words through any operation", async () => {
    const { url, tokens, owner, other, ruleId } = await startWithOwner(identity);
    const ownersView = async () =>
      (await fetch(`${url}/board/state?session=chat&limit=9`, { headers: bearer(tokens.owner) })).text();
    const before = await ownersView();
    expect(before).toContain("heliotrope");

    const guesses = {
      session_id: "chat",
      id: ruleId,
      query: "codename blog",
      sessions: "all",
      action: "withdraw",
      message: "hello",
      ended: true,
    };
    const touchesPlan = /task|milestone|note|reference|vision|sketch|status|commit/;
    const replies = [
      await (await fetch(`${url}/board/state?session=chat&limit=9`, { headers: bearer(tokens.other) })).text(),
    ];
    for (const { name, inputSchema } of describeOperations().filter(({ name }) => !touchesPlan.test(name))) {
      const input = Object.entries(guesses).filter(([key]) => key in Object(inputSchema.properties));
      replies.push(await (await other.post(name, Object.fromEntries(input))).text());
    }
    await other.call("forget", { all: true });

    expect(replies.join()).not.toContain("heliotrope");
    expect((await other.post("explain_rule", { id: ruleId })).status).toBe(404);
    expect(await ownersView()).toBe(before);
    expect(await owner.call("find_sessions")).toMatchObject({ total: 2 });
  });

  it("has a keyword corpus of its own", async () => {
    const { other } = await startWithOwner(identity);
    const { keywords } = await other.call<Analysis>("observe", { text: "heliotrope marigold" });
    expect(keywords).toHaveLength(2);
    expect(keywords[0]?.score).toBe(keywords[1]?.score);
  });

  it.each(TRANSPORTS)("gets nothing for the owner's session id over %s", async (path) => {
    const { url, tokens } = await startWithOwner(identity);
    const briefOf = async (token: string) =>
      (await (await connectClient(url, path, token)).use("get_brief", { session_id: "chat" })).text;
    expect(await briefOf(tokens.owner)).toContain("heliotrope");
    expect(await briefOf(tokens.other)).not.toContain("heliotrope");
  });

  it("cannot post to the owner's event stream", async () => {
    const { url, tokens } = await startWithOwner(identity);
    const stream = (await fetch(`${url}/sse/`, { headers: bearer(tokens.owner) })).body?.getReader();
    const address = /^data: (.*)$/m.exec(new TextDecoder().decode((await stream?.read())?.value))?.[1];
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
    const statusOf = async (token: string) =>
      (await fetch(url + address, { method: "POST", headers: bearer(token), body })).status;
    expect([await statusOf(tokens.other), await statusOf(tokens.owner)]).toEqual([404, 202]);
    await stream?.cancel();
  });
});

describe("the plan and its leases", () => {
  const task = { name: "Launch heliotrope", goal: "It is out", steps: [] };

  it("are shared inside a namespace", async () => {
    const { owner, other, root } = await startWithOwner({ user: "ci" });
    await owner.call("create_task", task);
    await owner.call("claim_task", { agent_id: "first" });
    expect(await other.call("claim_task", { agent_id: "second", task_id: "T001" })).toMatchObject({
      claimed: false,
      holder: "first",
    });
    expect(existsSync(join(root, "context/tasks/T001.yaml"))).toBe(true);
  });

  it.each(["blog", "../../../../shop"])("are hidden from the namespace %j", async (namespace) => {
    const { owner, other } = await startWithOwner({ user: "dev", namespace });
    await owner.call("create_task", task);
    await owner.call("claim_task", { agent_id: "first" });
    await owner.call("change_rule", { action: "add", scope: "project", text: "Ship heliotrope on Fridays only" });

    expect(await other.call("get_plan")).toMatchObject({ tasks: [], claims: [], rules: [] });
    expect((await other.post("update_task", { task_id: "T001", status: "done" })).status).toBe(404);
    expect(await other.call("create_task", { ...task, name: "Write a post" })).toMatchObject({ id: "T001" });
    expect(await other.call("claim_task", { agent_id: "second" })).toMatchObject({ claimed: true });
    expect(await owner.call("get_plan")).toMatchObject({ tasks: [{ name: task.name }], claims: [{ holder: "first" }] });
  });
});
