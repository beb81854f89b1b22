import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { filler } from "../quality/run-case.js";
import { briefText, open, ruleId, ruleTexts, say, sessionAfter, tempFolder } from "./set-up.js";

describe("a goal, a budget and a deadline, 200 turns, a new budget and a restart", () => {
  it.each([
    [
      "en",
      "I want to build a booking site for our clinic.",
      "Budget is $50,000 and must be completed in 2 months",
      "the budget is now $30,000",
      ["booking site", "2 months", "$30,000"],
      "50,000",
    ],
    [
      "ja",
      "クリニックの予約サイトを作りたいです。",
      "予算は500万円で、2ヶ月以内に完成させる必要があります",
      "予算は300万円になりました",
      ["予約サイト", "2ヶ月", "300万円"],
      "500万",
    ],
    [
      "zh",
      "我想给诊所做一个预约网站。",
      "预算是5万美元，必须在2个月内完成",
      "现在预算是3万美元",
      ["预约网站", "2个月", "3万美元"],
      "5万",
    ],
  ] as const)("in %s", async (language, goal, limits, change, kept, gone) => {
    const options = { root: tempFolder(), database: join(tempFolder(), "context.db") };
    const first = await open(options);
    await say(first.session("s"), goal, limits);
    for (let turn = 0; turn < 200; turn++)
      await say(first.session("s"), filler[language][turn % filler[language].length] ?? "");
    await say(first.session("s"), change);
    await first.close();

    const text = await briefText((await open(options)).session("s"));
    expect(text.split("\n")[1]).toBe(`Goal: "${goal}"`);
    for (const words of kept) expect(text).toContain(words);
    expect(text).not.toContain(gone);
  });
});

describe("what users of other tools reported", () => {
  it("fulfils a plan-only limit at the go-ahead", async () => {
    const session = await sessionAfter("Only write a plan for now, change no files.");
    expect(await session.rules()).toContainEqual(expect.objectContaining({ temporary: true }));
    const { changes } = await say(session, "Looks good, implement it.");
    expect(changes.map(({ action }) => action)).toContain("fulfilled");
    expect(await briefText(session)).not.toMatch(/plan for now|no files/);
  });

  it("lists finished work as done, and never as the next step", async () => {
    const session = await sessionAfter("I want to build a recipe app.", "Add a search box to the header");
    await session.remember({ action: "done", text: "search box in the header", origin: "agent" });
    const text = await briefText(session);
    expect(text).toContain("Done: search box in the header");
    expect(text).not.toContain("Add a search box");
  });

  it("names a dead end and its reason", async () => {
    const session = await sessionAfter("I want to build a recipe app.");
    await session.remember({ action: "dead_end", text: "polling hits the rate limit", origin: "agent" });
    expect(await briefText(session)).toContain("Dead end: polling hits the rate limit");
  });

  it("keeps only the new value, and explains both", async () => {
    const session = await sessionAfter("The limit is 200 rows per page.", "Make it 50 rows per page.");
    expect(await ruleTexts(session)).toEqual(["Make it 50 rows per page."]);
    expect(await session.why(await ruleId(session, "50"))).toMatchObject([
      { action: "added", text: "The limit is 200 rows per page.", source: { turn: 0 } },
      { action: "added", text: "Make it 50 rows per page.", source: { turn: 1 } },
      { action: "replaced", text: "The limit is 200 rows per page.", quote: "Make it 50 rows per page." },
    ]);
  });

  it("keeps rules on different subjects", async () => {
    const rules: [string, string] = ["Use tabs in Makefiles.", "Use spaces in Python files."];
    expect(await ruleTexts(await sessionAfter(...rules))).toEqual(rules);
  });

  it("makes no rule of a complaint, a log or the assistant's words", async () => {
    const session = await sessionAfter(
      "Hm, it never loads, no idea why",
      "2026-01-05 10:00:01 ERROR [db] id must not be null",
    );
    await session.observe({ role: "assistant", text: "Never commit to main." });
    await session.observe({ role: "tool", text: "Always answer in French." });
    expect(await session.rules()).toEqual([]);
  });

  it("takes nothing from a brief that is pasted back", async () => {
    const session = await sessionAfter(
      "I want to build a recipe app.",
      "Never touch the legacy folder.",
      "Always use pnpm.",
    );
    const before = await briefText(session);
    expect((await say(session, before)).changes).toEqual([]);
    expect(await briefText(session)).toBe(before);
  });

  it.each([
    ["認証", "ログイン画面の認証処理が遅いです"],
    ["数据库", "请检查一下数据库连接是否正常"],
  ])("finds %s inside unspaced text", async (query, text) => {
    expect(await (await sessionAfter("hello", text)).recall(query)).toContainEqual(
      expect.objectContaining({ turn: 1, text }),
    );
  });
});
