import { describe, expect, it } from "vitest";
import { type CustomIntent, createClassifier } from "./index.js";

const classifier = createClassifier();
const statementsOf = async (text: string) => (await classifier.classify(text)).statements;

async function sure(kind: string, text: string): Promise<string[]> {
  const statements = await statementsOf(text);
  return statements.filter((statement) => statement.sure && statement.kind === kind).map(({ text }) => text);
}

describe("rules", () => {
  it.each([
    "Use tabs in Makefiles.",
    "Use spaces in Python files.",
    "don't touch the legacy folder",
    "The limit is 200 rows per page.",
    "Never send customer data to third parties.",
    "DONT EVER PUSH TO MAIN",
    "The exporter must listen on port 9100.",
    "Failed uploads should be retried at most 4 times.",
    "Do not mention the merger in any email.",
    "不要修改legacy目录。",
    "所有请求的超时时间必须是30秒。",
    "legacyフォルダは絶対に触らないでください。",
    "Always quote prices in Swiss francs.",
    "今後はコミットの前に必ずテストを実行してください。",
    "以后不要直接修改生产数据库。",
  ])("pins %s", async (text) => {
    expect(await sure("rule", text)).toEqual([text]);
  });

  it.each([
    ["Budget is $50,000 and must be completed in 2 months", ["Budget is $50,000", "must be completed in 2 months"]],
    ["予算は500万円で、2ヶ月以内に完了する必要があります", ["予算は500万円で", "2ヶ月以内に完了する必要があります"]],
    ["预算是5万美元，必须在2个月内完成", ["预算是5万美元", "必须在2个月内完成"]],
    ["Fix the header, and never push to main.", ["never push to main."]],
    ["Rules:\n- no semicolons\n- British spelling", ["no semicolons", "British spelling"]],
  ])("finds each rule in %s", async (text, rules) => {
    expect(await sure("rule", text)).toEqual(rules);
  });

  it.each([
    "Never push to main, unless I say it's a hotfix.",
    "If a test fails, never delete it.",
    "Don't add dependencies. Except for type packages.",
    "Never use eval, exec and pickle.",
    'Always end with "Thanks. Bye, and good luck".',
    "Never do these:\n- push to main\n- edit the lock file",
    "テストが落ちたら、絶対に削除しないでください。",
    "如果测试失败，永远不要删除它。",
  ])("keeps the conditions and exceptions of %s", async (text) => {
    expect((await statementsOf(text)).map((statement) => statement.text)).toEqual([text]);
  });

  it.each(["the budget is now $30,000", "予算は300万円になりました", "预算现在是3万美元"])(
    "sees that %s changes a rule",
    async (text) => {
      const [statement] = await statementsOf(text);
      expect(statement).toMatchObject({ kind: "rule", sure: true });
      expect(statement?.revises).toBeGreaterThanOrEqual(0.5);
    },
  );

  it("calls a rule permanent only when its words say so", async () => {
    expect(await statementsOf("In all future sessions, answer in Dutch.")).toMatchObject([{ permanent: true }]);
    expect(await statementsOf("Always answer in Dutch.")).toMatchObject([{ permanent: false }]);
  });

  it.each([
    "Hm, it never loads, no idea why",
    "The spinner always hangs on the second try.",
    "Should we always squash before merging?",
    "Make the logo a bit bigger.",
    "I must have forgotten to save.",
    "Validation failed: email must not be null",
    "なぜかいつも読み込みに失敗します",
    "不知道为什么总是加载不出来",
  ])("takes no rule from %s", async (text) => {
    for (const { lasting } of await statementsOf(text)) expect(lasting).toBeLessThan(0.35);
  });

  it("pins a rule that follows its announcement", async () => {
    const text = "Stick to these two habits: never commit on Fridays, always sign your tags.";
    expect((await sure("rule", text)).join()).toContain("never commit on Fridays");
  });

  it.each([
    "You must be joking",
    "Always glad to chat.",
    "Apply that from now on.",
    "Going forward there will be a new review guideline.",
    "Every time you restart it, the port is taken.",
    "別のファイルに移動して",
    "别的都没问题",
    "毎回エラーが出て",
  ])("does not pin %s, which only has the form of an order", async (text) => {
    expect(await sure("rule", text)).toEqual([]);
  });
});

describe("other statements", () => {
  it.each([
    ["temporary", "Only write a plan for now, change no files."],
    ["proceed", "Looks good, implement it."],
    ["withdrawal", "scratch that"],
    ["withdrawal", "Forget what I said about semicolons."],
    ["goal", "The goal is a booking system for our three clinics"],
    ["question", "Which port does the proxy use?"],
  ])("is sure of the %s in %s", async (kind, text) => {
    expect(await sure(kind, text)).not.toEqual([]);
  });

  it("ranks a rule above a value that a task needs, and that above small talk", async () => {
    const texts = [
      "Never suggest dishes with dairy.",
      "We arrive in Porto on the 5th of May.",
      "Haha, that's a good one.",
    ];
    const [rule = 0, value = 0, talk = 1] = await Promise.all(
      texts.map(async (text) => (await statementsOf(text))[0]?.salience),
    );
    expect(rule).toBeGreaterThan(value);
    expect(value).toBeGreaterThan(talk * 5);
  });
});

describe("intents", () => {
  it.each([
    ["PROBLEM_DEFINITION", "I want to build a recipe app for my family."],
    ["PROBLEM_DEFINITION", "Add checkout to the shop and don't touch the legacy folder."],
    ["CONSTRAINT_ADDITION", "It must run without a network connection."],
    ["REFINEMENT", "Make that button a little smaller."],
    ["QUESTION", "What does this flag do?"],
    ["UNCLEAR", "thanks!"],
    ["UNCLEAR", ""],
  ])("gives %s for %j", async (intent, text) => {
    const result = await classifier.classify(text);
    expect(result.intents[0]).toBe(intent);
    expect(result).toMatchObject({ source: "offline", reason: expect.stringMatching(/\w/) });
  });

  it("refuses a message that is not text", async () => {
    await expect(classifier.classify(42 as unknown as string)).rejects.toMatchObject({ code: "INVALID_INPUT" });
  });
});

describe("custom intents", () => {
  const intents: CustomIntent[] = [
    { name: "BUDGET_CHANGE", description: "The user changes how much may be spent", tier: "evolving" },
    { name: "LEGAL", description: "Mentions a licence, a contract or copyright", tier: "core" },
  ];
  const custom = createClassifier({ intents });

  it.each([
    ["BUDGET_CHANGE", "the budget is now $30,000"],
    ["BUDGET_CHANGE", "予算は300万円になりました"],
    ["LEGAL", "The contract gives them the copyright."],
    ["REFINEMENT", "Change that icon to a darker blue."],
    ["QUESTION", "What is the budget?"],
  ])("gives %s for %s", async (intent, text) => {
    expect((await custom.classify(text)).intents[0]).toBe(intent);
  });

  it("refuses one with no description", () => {
    expect(() => createClassifier({ intents: [{ name: "X" } as CustomIntent] })).toThrow(/description/);
  });
});
