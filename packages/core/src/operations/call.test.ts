import { describe, expect, it, onTestFinished } from "vitest";
import { openContext } from "../open-context.js";
import type { Caller } from "../types.js";
import { operations } from "./table.js";

const GOAL = "I want to build an online shop for our bakery.";
const RULE = "From now on, never edit the legacy folder.";
const HOUR_MS = 3_600_000;

/** Its `call` also checks that each reply is what the row's schema says, with no field left undeclared. */
async function open(caller: Caller = { user: "ann" }) {
  const clock = { ms: Date.parse("2026-03-02T09:00:00Z") };
  const cc = await openContext({ now: () => new Date(clock.ms) });
  onTestFinished(() => cc.close());
  async function call(name: string, input?: unknown, as = caller) {
    const reply = await cc.call(name, input, as);
    expect(operations.find((row) => row.name === name)?.output.parse(reply)).toEqual(reply);
    return JSON.parse(JSON.stringify(reply));
  }
  return { call, clock };
}

describe("the operations table", () => {
  it("has each name once", () => {
    expect(new Set(operations.map(({ name }) => name)).size).toBe(operations.length);
  });

  it("describes the replies of the conversation tools truly", async () => {
    const { call } = await open();
    const { session_id } = await call("start_session");
    for (const message of [GOAL, RULE]) await call("process_user_message", { session_id, message });
    await call("remember", { session_id, action: "done", text: "The bakery's cart" });
    await call("get_debug_info", { session_id, message: RULE });
    await call("import_context", { session_id, json_state: await call("export_context", { session_id }) });
    expect((await call("recall", { session_id, query: "bakery" })).results).not.toEqual([]);
    const rest = ["get_brief", "get_session_stats", "list_sessions", "end_session", "clear_context"];
    for (const name of rest) await call(name, { session_id });
  });

  it("lets a user withdraw and restore a rule, and shows why", async () => {
    const { call } = await open();
    const [{ id }] = (await call("observe", { text: RULE })).changes;
    await call("change_rule", { action: "withdraw", id });
    expect(await call("list_rules")).toEqual({ session_id: "default", rules: [] });
    await call("change_rule", { action: "restore", id });
    expect((await call("list_rules")).rules).toMatchObject([{ id, status: "active" }]);
    expect((await call("read_brief")).items).toMatchObject([{ id }]);
    const { events } = await call("explain_rule", { id });
    expect(events).toMatchObject([{ action: "added" }, { action: "withdrawn" }, { action: "restored" }]);
  });

  it.each([{ user: "ann" }, {}])("forgets all of the caller %j, and nobody else", async (caller) => {
    const { call } = await open(caller);
    for (const session_id of ["a", "b"]) await call("observe", { session_id, text: GOAL });
    await call("observe", { session_id: "a", text: GOAL }, { user: "bob" });
    expect(await call("forget", { session_id: "a" })).toEqual({ sessions: 1, turns: 1 });
    expect(await call("forget", { all: true })).toEqual({ sessions: 1, turns: 1 });
    expect(await call("find_sessions")).toEqual({ total: 0, sessions: [] });
    expect((await call("find_sessions", {}, { user: "bob" })).sessions).toMatchObject([{ id: "a", goal: GOAL }]);
  });

  it("lets a caller with no user erase nobody's session", async () => {
    const { call } = await open();
    await call("observe", { session_id: "a", text: GOAL });
    await expect(call("forget", { session_id: "a" }, {})).rejects.toMatchObject({ code: "SESSION_NOT_FOUND" });
    await call("observe", { session_id: "a", text: GOAL }, {});
    await call("clear_context", { session_id: "a" }, {});
    expect((await call("find_sessions")).total).toBe(1);
  });

  it.each([
    ["forget", {}, "Say what to forget"],
    ["forget", { all: true, turn: 1 }, "Say what to forget"],
    ["observe", { text: " " }, "text: must not be empty"],
    ["observe", { text: "Hi", session: "a" }, 'Unrecognized key: "session"'],
    ["import_context", {}, "json_state: required"],
    ["get_brief", [], "must be a JSON object, not an array"],
    ["get_brief", { budget: 0 }, "budget: must be at least 1"],
  ])("refuses %s(%j)", async (name, input, message) => {
    const { call } = await open();
    await expect(call(name, input)).rejects.toMatchObject({
      code: "INVALID_INPUT",
      message: expect.stringContaining(message),
    });
  });
});

it("guesses the session that was active lately, and only when asked to", async () => {
  const { call, clock } = await open({ user: "ann", guessSession: true });
  await call("observe", { session_id: "morning", text: GOAL });
  clock.ms += HOUR_MS;
  await call("observe", { session_id: "noon", text: GOAL });
  clock.ms += 3 * HOUR_MS;
  expect((await call("read_brief")).session_id).toBe("noon");
  expect((await call("read_brief", {}, { user: "ann" })).session_id).toBe("default");
  clock.ms += 24 * HOUR_MS;
  expect((await call("read_brief")).session_id).toBe("default");
});
