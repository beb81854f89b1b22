import { describe, expect, it } from "vitest";
import { dialogue, openChat, textsOf } from "./open-chat.js";

describe("where recall looks", () => {
  it("returns a turn with its place", async () => {
    const { chat } = await openChat(dialogue("hello", "The gateway listens on 8443"));
    expect(await chat.recall("gateway", { limit: 1 })).toEqual([
      {
        kind: "turn",
        id: "chat:1",
        session: "chat",
        turn: 1,
        role: "assistant",
        text: "The gateway listens on 8443",
        score: expect.any(Number),
      },
    ]);
  });

  it("adds the user's other sessions on request, and never another user's", async () => {
    const { cc, chat } = await openChat(dialogue("hello"));
    const old = cc.session("old", { user: "ann" });
    await old.observe({ role: "user", text: "My locker is 12" });
    await old.remember({ action: "done", text: "Emptied a locker" });
    await cc.session("old", { user: "bob" }).observe({ role: "user", text: "My locker is 99" });
    expect(await chat.recall("locker")).toEqual([]);
    expect((await textsOf(chat, "locker", { sessions: "all" })).sort()).toEqual([
      "Emptied a locker",
      "My locker is 12",
    ]);
    expect(await cc.session("guest").recall("locker", { sessions: "all" })).toEqual([]);
  });

  it("finds the project's notes, references and rules from a session that is still empty", async () => {
    const { cc, chat } = await openChat();
    await cc.project.commit([
      { op: "note.add", content: "Webhooks arrive twice" },
      { op: "note.add", content: "Lunch is at noon" },
      { op: "reference.add", url: "https://example.com/hooks", note: "Webhook signatures" },
    ]);
    await chat.remember({ action: "add", scope: "project", text: "Verify every webhook" });
    expect((await chat.recall("webhook")).map(({ kind }) => kind).sort()).toEqual(["note", "note", "rule"]);
  });

  it.each(["goal", "done", "dead_end"] as const)("finds a remembered %s", async (action) => {
    const { chat } = await openChat();
    await chat.remember({ action, text: "Polling the provider" });
    expect(await chat.recall("poll")).toMatchObject([{ kind: action, session: "chat", turn: null }]);
  });

  it("finds a personal rule from another session", async () => {
    const { cc, chat } = await openChat();
    await chat.remember({ action: "add", scope: "personal", text: "Indent with tabs" });
    expect(await textsOf(cc.session("next", { user: "ann" }), "tabs")).toEqual(["Indent with tabs"]);
  });

  it("finds a rule that has outlived its turn", async () => {
    let now = new Date("2030-01-01");
    const { chat } = await openChat(dialogue("Never touch the legacy folder."), { retainDays: 5, now: () => now });
    await chat.remember({ action: "add", text: "Never touch the legacy folder.", origin: "agent" });
    for (const day of ["2030-01-04", "2030-01-08"]) {
      now = new Date(day);
      await chat.observe({ role: "assistant", text: "Still here" });
    }
    expect(await chat.recall("legacy")).toMatchObject([{ kind: "rule", text: "Never touch the legacy folder." }]);
  });

  it("finds nothing of a forgotten or rewound turn", async () => {
    const { cc, chat } = await openChat(dialogue("The locker is blue", "Noted", "The shed is green"));
    await cc.forget({ session: "chat", user: "ann", turn: 0 });
    await chat.rewind(1);
    expect(await chat.recall("locker shed")).toEqual([]);
  });
});

describe("words that no longer hold", () => {
  it("are marked in their turn", async () => {
    const { chat } = await openChat(dialogue("Never touch the legacy folder."));
    const { changes } = await chat.remember({ action: "add", text: "Never touch the legacy folder.", origin: "agent" });
    expect((await chat.recall("legacy"))[0]).not.toHaveProperty("retired");
    await chat.remember({ action: "withdraw", id: changes[0]?.id });
    const retired = [{ text: "Never touch the legacy folder.", status: "withdrawn" }];
    expect(await chat.recall("legacy")).toMatchObject([{ kind: "turn", retired }]);
  });

  it("come after the words that replaced them", async () => {
    const { chat } = await openChat(dialogue("Budget: 500", "Fine", "Make the budget a round 800"));
    const { changes } = await chat.remember({ action: "add", text: "Budget: 500", origin: "agent" });
    await chat.remember({ action: "withdraw", id: changes[0]?.id });
    expect((await chat.recall("budget"))[0]).toMatchObject({ turn: 2 });
  });

  it("are marked in a rule that has no turn", async () => {
    const { chat } = await openChat();
    const { changes } = await chat.remember({ action: "add", text: "Indent with tabs" });
    await chat.remember({ action: "replace", id: changes[0]?.id, text: "Indent with spaces" });
    expect((await chat.recall("indent")).map(({ text, retired }) => [text, retired?.[0]?.status])).toEqual([
      ["Indent with spaces", undefined],
      ["Indent with tabs", "replaced"],
    ]);
  });
});

describe("bad input", () => {
  it.each([
    [["  "], /query must be text/],
    [[7], /query must be text/],
    [["port", { limit: 0 }], /limit must be a whole number/],
    [["port", { sessions: "mine" }], /sessions must be one of current, all/],
    [["port", "all"], /options must be an object/],
  ])("refuses %j", async (input, message) => {
    const { chat } = await openChat();
    const failure = Reflect.apply(chat.recall, chat, input);
    await expect(failure).rejects.toMatchObject({ code: "INVALID_INPUT", message: expect.stringMatching(message) });
  });

  it("takes a query of many words, and names of built-in properties", async () => {
    const { chat } = await openChat(dialogue("the constructor sets __proto__"));
    const words = Array.from({ length: 50_000 }, (_, at) => `w${at}`).join(" ");
    expect(await chat.recall(`constructor __proto__ ${words}`)).toHaveLength(1);
  });
});
