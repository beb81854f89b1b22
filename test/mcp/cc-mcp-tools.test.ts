import { describe, expect, it } from "vitest";
import { makePlace, startCcMcp } from "./start-cc-mcp.js";

const GOAL = "I want to build an online shop for our bakery.";
const RULE = "From now on, never edit the legacy folder.";

describe("CC-MCP's tools, without its defects", () => {
  it.each([undefined, "default", "my-project"])("keeps one session for the id %j", async (id) => {
    const server = await startCcMcp();
    await server.say(GOAL, id);
    const { context_state } = await server.say(RULE, id);
    expect(context_state).toMatchObject({ session_id: id ?? "default", core_problem: GOAL, total_messages: 2 });
    expect((await server.call("list_sessions")).active_sessions).toEqual([id ?? "default"]);
  });

  it("keeps the first goal, and only the newest value, through a restart", async () => {
    const place = makePlace();
    const first = await startCcMcp(place);
    await first.say(GOAL);
    await first.say("Budget is $50,000 and must be completed in 2 months");
    await first.say("I also want to build a billing dashboard.");
    await first.say("the budget is now $30,000");
    await first.client.close();

    const second = await startCcMcp(place);
    const { context_state } = await second.say("What is next?");
    expect(context_state.core_problem).toBe(GOAL);
    for (const text of [context_state.constraints.join("\n"), await second.brief()]) {
      expect(text).toContain("$30,000");
      expect(text).toContain("2 months");
      expect(text).not.toContain("$50,000");
    }
  });

  it("splits Japanese into words and keeps numbers", async () => {
    const server = await startCcMcp();
    const { keyword_extraction } = await server.call("get_debug_info", { message: "予算は8443です" });
    expect(keyword_extraction.keywords.map(({ keyword }: { keyword: string }) => keyword)).toEqual(
      expect.arrayContaining(["予算", "8443"]),
    );
  });

  it("keeps replies small however many rules there are and however long a message is", async () => {
    const server = await startCcMcp();
    for (let rule = 0; rule < 120; rule++) {
      await server.call("remember", { action: "add", text: `Never touch the module named part${rule}x` });
    }
    const message = `${"The log goes on and on. ".repeat(20_000)}The gateway listens on 8443. ${"More of it. ".repeat(9000)}`;
    const stored = await server.say(message);
    expect(stored.context_state.constraints_omitted).toBeGreaterThan(0);
    const found = await server.call("recall", { query: "gateway 8443" });
    expect(found.results[0]).toMatchObject({ text: expect.stringContaining("listens on 8443"), truncated: true });
    for (const reply of [stored, found, await server.call("get_debug_info", { message })]) {
      expect(JSON.stringify(reply).length).toBeLessThan(16_000);
    }
  });

  it("exports a session that has no goal yet", async () => {
    const server = await startCcMcp();
    const { session_id } = await server.call("start_session");
    const empty = { success: true, data: { core_context: null, evolving_context: [] }, constraints: [] };
    expect(await server.call("export_context", { session_id })).toMatchObject(empty);
    expect(await server.call("export_context")).toMatchObject(empty);
  });

  it("imports a whole export reply or its data, as text or as an object, with every turn", async () => {
    const server = await startCcMcp();
    for (const message of [GOAL, RULE, ...Array.from({ length: 8 }, (_, n) => `What is in drawer ${n}?`)]) {
      await server.say(message, "source");
    }
    const reply = await server.call("export_context", { session_id: "source" });
    const stats = await server.call("get_session_stats", { session_id: "source" });
    expect(stats).toMatchObject({ total_messages: 10, active_constraints: 1 });
    const fenced = `\uFEFF\`\`\`json\r\n${JSON.stringify(reply.data)}\r\n\`\`\`\r\n`;
    for (const [at, json_state] of [reply, reply.data, JSON.stringify(reply), fenced].entries()) {
      const session_id = `copy${at}`;
      expect(await server.call("import_context", { json_state, session_id })).toMatchObject({
        created_new_session: true,
      });
      expect(await server.call("get_session_stats", { session_id })).toEqual({ ...stats, session_id });
    }
  });

  it("changes nothing on a bad import", async () => {
    const server = await startCcMcp();
    await server.say(GOAL);
    for (const [json_state, error_code] of [
      ["{broken", "INVALID_JSON"],
      ["{}", "IMPORT_FAILED"],
      [{ success: false, data: null }, "IMPORT_FAILED"],
    ]) {
      expect(await server.failure("import_context", { json_state })).toMatchObject({ success: false, error_code });
    }
    expect(await server.brief()).toContain("bakery");
  });

  it("stores nothing on a debug call", async () => {
    const server = await startCcMcp();
    await server.say(GOAL);
    const debug = () => server.call("get_debug_info", { message: RULE });
    const before = await debug();
    expect(before.keyword_extraction.corpus_stats.total_documents).toBe(1);
    await server.call("get_debug_info", { message: RULE, session_id: "new" });
    expect(await debug()).toEqual(before);
    expect((await server.call("list_sessions")).total_sessions).toBe(1);
  });

  it("repeats no secret in a reply", async () => {
    const server = await startCcMcp();
    const message = "Always connect to postgres://app:hunter2hunter2@db/shop";
    for (const tool of ["process_user_message", "get_debug_info"]) {
      expect(JSON.stringify(await server.call(tool, { message }))).not.toContain("hunter2");
    }
  });

  it("erases on clear_context, and not on end_session", async () => {
    const server = await startCcMcp();
    const found = async () => (await server.call("recall", { query: "bakery", sessions: "all" })).results.length;
    await server.say(GOAL, "a");
    await server.call("end_session", { session_id: "a" });
    expect((await server.call("list_sessions")).active_sessions).toEqual([]);
    expect(await found()).toBeGreaterThan(0);
    await server.call("clear_context", { session_id: "a" });
    expect(await found()).toBe(0);
  });

  it("pages the list of sessions when asked to", async () => {
    const server = await startCcMcp();
    for (const id of ["a", "b", "c"]) await server.say(GOAL, id);
    const page = await server.call("list_sessions", { limit: 1, offset: 1 });
    expect(page).toMatchObject({ total_sessions: 3, active_sessions: ["b"] });
  });

  it("loses no write among parallel servers", async () => {
    const place = makePlace();
    const [first, second] = [await startCcMcp(place), await startCcMcp(place)];
    await Promise.all(
      [first, second].flatMap((server) => Array.from({ length: 25 }, (_, n) => server.say(`Item ${n}`))),
    );
    expect((await first.call("get_session_stats", { session_id: "default" })).total_messages).toBe(50);
  });
});
