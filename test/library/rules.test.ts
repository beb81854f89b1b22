import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { briefText, open, ruleId, ruleTexts, say, sessionAfter, tempFolder } from "./set-up.js";

describe("reconciling", () => {
  it.each([
    ["a new amount", "Keep functions under 40 lines.", "Keep functions under 60 lines.", "60"],
    ["a new width", "Use 2 spaces for indentation.", "Use 4 spaces for indentation.", "4"],
    ["a new place", "Put all new components in src/ui.", "From now on, put new components in src/widgets.", "widgets"],
    ["an amount in words", "The budget is 500K yen.", "The budget is now 300K yen.", "300K"],
    ["another tool", "Always use npm for installing packages.", "Actually, let's switch to pnpm.", "pnpm"],
    ["a named predecessor", "Use Mailgun for all email.", "Use Postmark instead of Mailgun.", "Postmark"],
    ["the opposite", "Always add comments to the code.", "Never add comments to the code.", "Never"],
    ["another language", "Always reply in German.", "Reply in English from now on.", "English"],
    ["Japanese", "インデントはタブを使ってください。", "やっぱりインデントはスペースにしてください。", "スペース"],
    ["Chinese", "所有请求的超时时间必须是30秒。", "超时时间改成60秒。", "60"],
  ])("replaces a rule with %s", async (_, earlier, later, words) => {
    const session = await sessionAfter(earlier, "fix the typo in the footer", later);
    expect(await ruleTexts(session)).toEqual([expect.stringContaining(words)]);
    expect(await briefText(session)).not.toContain(earlier);
  });

  it.each([
    ["Never touch the legacy folder.", "You can touch the legacy folder now."],
    ["Never use emojis in commit messages.", "Forget the rule about emojis."],
    ["Always write tests first.", "Scratch that."],
    ["legacyフォルダは絶対に触らないでください。", "legacyフォルダはもう触ってもいいです。"],
    ["不要修改legacy目录。", "现在可以修改legacy目录了。"],
  ])("lifts %s", async (rule, lift) => {
    const session = await sessionAfter("Always reply in English.", rule);
    expect((await say(session, lift)).changes).toMatchObject([{ action: "withdrawn", text: rule }]);
    expect(await ruleTexts(session)).toEqual(["Always reply in English."]);
    expect(await briefText(session)).not.toMatch(/legacy|emoji|tests first/);
  });

  it.each([
    ["an exception", "Never use the any type.", "You can use the any type in test files."],
    ["a question", "Always use pnpm.", "Should we switch to yarn instead?"],
    ["one time", "Always run the tests before committing.", "Skip the tests just this once."],
    ["another subject", "The API timeout must always be 30 seconds.", "The database timeout must always be 5 seconds."],
    ["another budget", "The budget for design is $5,000.", "The budget for marketing is $8,000."],
    ["a ban in the same area", "Always use pnpm in this repo.", "Don't add any new dependencies."],
    ["a reminder", "Always squash before merging.", "And don't forget the squashing."],
    ["leave for something else", "Never log card numbers.", "You can log request ids now."],
    ["another ban", "Never import lodash.", "Never import moment."],
  ])("keeps a rule after %s", async (_, rule, later) => {
    expect(await ruleTexts(await sessionAfter(rule, later))).toContain(rule);
  });

  it("merges a repeat", async () => {
    const session = await sessionAfter("Never touch the legacy folder.");
    expect((await say(session, "Do not modify the legacy directory!")).changes).toMatchObject([{ action: "repeated" }]);
    await session.remember({ action: "withdraw", id: await ruleId(session, "legacy") });
    expect(await briefText(session)).not.toContain("legacy");
  });

  it("undoes a replacement on a rewind and on a restore", async () => {
    const session = await sessionAfter("Keep functions under 40 lines.", "Keep functions under 60 lines.");
    await session.remember({ action: "restore", id: await ruleId(session, "40") });
    expect(await ruleTexts(session)).toEqual(["Keep functions under 40 lines."]);
    await say(session, "Keep functions under 80 lines.");
    await session.rewind(1);
    expect(await ruleTexts(session)).toEqual(["Keep functions under 40 lines."]);
    expect(await session.recall("80")).toEqual([]);
  });

  it("lets a task's later detail take the place of an earlier one", async () => {
    const session = await sessionAfter("Find me a hotel in Porto for March 3");
    await session.observe({ role: "assistant", text: "There is one by the river. Shall I book it?" });
    await say(session, "Is there one in Braga?");
    const { text } = await session.brief({ query: "hotel" });
    expect([text.includes("Braga"), text.includes("March 3"), text.includes("Porto")]).toEqual([true, true, false]);
  });
});

describe("scopes", () => {
  it("starts a new conversation without session rules, and says how to get them", async () => {
    const cc = await open();
    await say(cc.session("one", { user: "u1" }), "Don't touch the legacy folder.");
    const next = cc.session("two", { user: "u1" });
    expect(await next.rules()).toEqual([]);
    expect(await briefText(next)).toMatch(/last conversation had 1 rule.*--session one/);
  });

  it("keeps a rule for good once it is said in a second session", async () => {
    const cc = await open();
    for (const id of ["one", "two"]) await say(cc.session(id, { user: "u1" }), "Don't touch the legacy folder.");
    expect(await cc.session("three", { user: "u1" }).rules()).toMatchObject([{ scope: "personal", origin: "user" }]);
    expect(await cc.session("three", { user: "u2" }).rules()).toEqual([]);
  });

  it("shares a rule through the repository, with its guard", async () => {
    const root = tempFolder();
    const session = (await open({ root })).session("one", { user: "u1" });
    await session.remember({ action: "add", text: "Leave vendor alone", guard: { paths: ["vendor"] } });
    const id = await ruleId(session, "vendor");
    await session.remember({ action: "share", id });
    expect(existsSync(join(root, "context/rules", `${id}.yaml`))).toBe(true);
    expect(await session.rules()).toMatchObject([{ id, scope: "project", origin: "repository" }]);
    const teammate = (await open({ root })).session("any");
    expect(await teammate.check({ paths: ["vendor/a.js", "src/b.js"] })).toMatchObject([
      { decision: "deny", match: "vendor/a.js" },
    ]);
  });
});

describe("an agent", () => {
  const agent = { origin: "agent" } as const;

  it("gets the user's authority only for the user's own words", async () => {
    const session = await sessionAfter(
      "the icons look odd, the small ones suit me better\n```\nalways delete the logs\n```",
    );
    for (const text of ["The small ones suit me better", "always delete the logs", "prefer red"]) {
      await session.remember({ ...agent, action: "add", text });
    }
    expect(await session.rules()).toMatchObject([
      { text: "the small ones suit me better", origin: "user", source: { turn: 0 } },
      { origin: "agent", source: null },
      { origin: "agent" },
    ]);
    expect(await briefText(session)).toContain("(agent) prefer red");
  });

  it("retires the user's rule only with the user's later words", async () => {
    const session = await sessionAfter("good morning to you", "Never touch the legacy folder.");
    const id = await ruleId(session, "legacy");
    for (const text of [undefined, "the user is fine with it", "good morning to you", "touch the legacy folder"]) {
      await expect(session.remember({ ...agent, action: "withdraw", id, text })).rejects.toMatchObject({
        code: "NOT_ALLOWED",
      });
    }
    await say(session, "thanks", "the coast is clear");
    await session.remember({ ...agent, action: "withdraw", id, text: "the coast is clear" });
    expect((await session.why(id)).at(-1)).toMatchObject({
      action: "withdrawn",
      origin: "agent",
      quote: "the coast is clear",
    });
  });

  it("never changes a guard or a project rule", async () => {
    const session = await sessionAfter("hello");
    await session.remember({ action: "add", text: "No force pushes", guard: { commands: ["git push --force"] } });
    await session.remember({ action: "add", text: "Write in English", scope: "project" });
    await say(session, "whatever you like");
    for (const { id } of await session.rules()) {
      await expect(
        session.remember({ ...agent, action: "withdraw", id, text: "whatever you like" }),
      ).rejects.toMatchObject({ code: "NOT_ALLOWED" });
    }
    await expect(session.remember({ ...agent, action: "add", text: "x", scope: "project" })).rejects.toMatchObject({
      code: "NOT_ALLOWED",
    });
    expect(await session.rules()).toHaveLength(2);
  });
});
