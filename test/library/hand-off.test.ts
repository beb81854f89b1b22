import { join } from "node:path";
import type { Session } from "@cc/core";
import { describe, expect, it } from "vitest";
import { briefText, open, ruleId, ruleTexts, say, tempFolder } from "./set-up.js";

const ada = { user: "ada" };
const GOAL = "Build a booking page for the sauna";
const RULE = "Never charge a card twice.";
const handOff = async (session: Session) => (await session.brief()).items.find(({ kind }) => kind === "previous");
const goalsOf = async (session: Session) => (await session.tiers()).core.map(({ text }) => text);

async function afterWork() {
  const options = { database: join(tempFolder(), "context.db"), root: tempFolder() };
  const cc = await open(options);
  const old = cc.session("old", ada);
  await old.remember({ action: "goal", text: GOAL });
  await say(old, RULE);
  await old.remember({ action: "add", text: "Don't change any files for now" });
  await say(old, "add the cancel button");
  await old.observe({ role: "assistant", text: "The button is in. Refunds are still to do." });
  return { options, cc, old, next: cc.session("next", ada) };
}

describe("a new conversation's brief", () => {
  it("tells what the last one was for, and how it ended", async () => {
    const { next } = await afterWork();
    expect(await briefText(next)).toContain(
      [
        "The last conversation here, as history only:",
        `- It was for: "${GOAL}"`,
        '- Last request: "add the cancel button"',
        "- Last answer (agent): The button is in. Refunds are still to do.",
      ].join("\n"),
    );
    expect(await ruleTexts(next)).toEqual([]);
  });

  it("spends about 120 tokens on it", async () => {
    const { old, next } = await afterWork();
    await old.remember({ action: "goal", text: "rework the calendar view ".repeat(40) });
    await say(old, `show ${"the free slots of each day and ".repeat(40)}nothing else`);
    await old.observe({ role: "assistant", text: "The slots show. ".repeat(100) });
    const lines = (await briefText(next)).split("\n").filter((line) => /^The last|^- (?:It was|Last)/.test(line));
    expect(lines).toHaveLength(4);
    expect(lines.join("\n").length / 4).toBeLessThan(130);
  });

  it("tells nothing of another worktree, another user or forgotten words, nor once under way", async () => {
    const { options, cc, next } = await afterWork();
    expect(await handOff((await open({ ...options, root: tempFolder() })).session("next", ada))).toBeUndefined();
    expect(await handOff(cc.session("next", { user: "bob" }))).toBeUndefined();
    expect(await handOff(cc.session("next"))).toBeUndefined();
    await cc.forget({ session: "old", turn: 1, ...ada });
    expect(await briefText(next)).not.toContain("cancel button");
    await say(next, "hello", "one", "two", "three", "four", "five");
    expect(await handOff(next)).toBeUndefined();
  });

  it("goes by when a conversation took place, not by when it was stored", async () => {
    const { cc, next } = await afterWork();
    await cc.session("ancient", ada).observe({ role: "user", text: "add a footer", at: "2020-01-01" });
    expect(await handOff(next)).toMatchObject({ id: "old" });
  });

  it("stays in its worktree through a rewind, a forget and an import", async () => {
    const { options, cc, old, next } = await afterWork();
    await old.rewind(1);
    await cc.forget({ session: "old", turn: 0, ...ada });
    await old.import(await old.export());
    expect(await handOff(next)).toMatchObject({ id: "old" });
    expect(await handOff((await open({ ...options, root: tempFolder() })).session("next", ada))).toBeUndefined();
  });
});

describe("continuing", () => {
  it("takes over the goal and rules but no hold, once, and leaves the other as it was", async () => {
    const { old, next } = await afterWork();
    const before = await old.export();
    expect((await next.remember({ action: "continue" })).changes.map(({ text }) => text)).toEqual([GOAL, RULE]);
    expect((await next.remember({ action: "continue", id: "old" })).changes).toEqual([]);
    expect([await goalsOf(next), await ruleTexts(next)]).toEqual([[GOAL], [RULE]]);
    expect((await briefText(next)).split(RULE)).toHaveLength(2);
    expect(await next.why(await ruleId(next, RULE))).toMatchObject([{ source: { session: "old", turn: 0 } }]);
    expect(await old.export()).toEqual(before);
  });

  it("leaves out a rule that the user has lifted since", async () => {
    const { old, next } = await afterWork();
    await say(old, "Always use pnpm.");
    await say(next, "Use yarn instead of pnpm from now on.");
    await next.remember({ action: "continue" });
    expect(await ruleTexts(next)).not.toContain("Always use pnpm.");
  });

  it.each([{ session: "old" }, { session: "old", turn: 0 }])(
    "keeps no copy of what is forgotten: %j",
    async (target) => {
      const { cc, next } = await afterWork();
      await next.remember({ action: "continue" });
      const third = cc.session("third", ada);
      await third.remember({ action: "continue", id: "next" });
      await cc.forget({ ...target, ...ada });
      expect(JSON.stringify(await cc.export())).not.toContain("card twice");
    },
  );

  it.each([
    ["let's pick up where we stopped", true],
    ["前回の続きをお願いします", true],
    ["继续上次的工作", true],
    ["ok", false],
    ["don't continue the last conversation", false],
  ])("is the agent's to do after %j: %s", async (text, allowed) => {
    const { cc, next } = await afterWork();
    await say(next, text);
    const call = cc.call("remember", { action: "continue", text, session_id: "next" }, ada);
    await (allowed ? call : expect(call).rejects.toMatchObject({ code: "NOT_ALLOWED" }));
    expect((await ruleTexts(next)).includes(RULE)).toBe(allowed);
    if (allowed) expect(await goalsOf(next)).toEqual([GOAL]);
  });

  it.each([
    [undefined, /No other conversation/],
    ["Typo", /no session "Typo"/],
    ["s", /cannot continue itself/],
  ])("names the cause when %j cannot be continued", async (id, message) => {
    await expect((await open()).session("s", ada).remember({ action: "continue", id })).rejects.toThrow(message);
  });
});
