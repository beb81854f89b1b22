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
    ["another tool", "Always use npm for installing packages.", "Actually, use pnpm for installing packages.", "pnpm"],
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
});

describe("scopes", () => {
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

  it.each([
    ["please do not ever drop the audit table", "drop the audit table"],
    ["if the build is green, deploy to production", "deploy to production"],
    ["merge to main only when I approve", "merge to main"],
    ["本番のデータを削除しないでください", "本番のデータを削除し"],
    ["千万不要删除备份目录", "删除备份目录"],
  ])("does not speak for the user with a part of %j", async (said, text) => {
    const session = await sessionAfter(said);
    await session.remember({ ...agent, action: "add", text });
    expect((await session.rules()).filter((rule) => rule.text === text)).toMatchObject([{ origin: "agent" }]);
  });

  it("retires the user's rule only with the user's later words", async () => {
    const session = await sessionAfter("good morning to you", "Never touch the legacy folder.");
    const id = await ruleId(session, "legacy");
    for (const text of [undefined, "the user is fine with it", "good morning to you", "touch the legacy folder"]) {
      await expect(session.remember({ ...agent, action: "withdraw", id, text })).rejects.toMatchObject({
        code: "NOT_ALLOWED",
      });
    }
    await say(session, "thanks", "ok", "the coast is clear");
    for (const text of ["ok", "the coast is clear"]) {
      await expect(session.remember({ ...agent, action: "withdraw", id, text })).rejects.toThrow(/spoke of it/);
    }
    const lifted = "the importer is retired and its owner has left, so legacy is fair game";
    await say(session, lifted);
    await session.remember({ ...agent, action: "withdraw", id, text: lifted });
    expect((await session.why(id)).at(-1)).toMatchObject({
      action: "withdrawn",
      origin: "agent",
      quote: lifted,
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
