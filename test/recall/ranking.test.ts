import type { Message } from "@cc/core";
import { describe, expect, it } from "vitest";
import { dialogue, filler, openChat, textsOf } from "./open-chat.js";

const apart = (texts: string[]) => texts.flatMap((text) => [...dialogue(text), ...filler(10)]);

describe("what a query finds", () => {
  const CASES = [
    ["migrating", "We migrated the invoices on the old box"],
    ["30000", "It must stay under $30,000"],
    ["ledger", "look at src/ledger_writer.ts"],
    ["avatar", "call fetchAvatarUrl twice"],
    ["izmir", "Our depot is in İzmir"],
    ["lodz", "The workshop moved to Łódź"],
    ["dien bien", "Chúng tôi ở Điện Biên"],
    ["เชียงใหม่", "พรุ่งนี้ฉันจะไปเชียงใหม่กับครอบครัว"],
    ["ภูเก็ต", "โรงแรมอยู่ที่จังหวัดภูเก็ตครับ"],
    ["ភ្នំពេញ", "ខ្ញុំរស់នៅភ្នំពេញជាមួយគ្រួសារ"],
    ["القاهرة", "هل أنت في القاهرة؟"],
    ["3.9.4", "pin it to v3.9.4"],
    ["v18.2.0", "we run 18.2.0 there"],
    ["5.12", "unpack tool-v5.12.3.zip"],
    ["9f86d08", "it broke in 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b"],
    ["b94d27b9934d3e08a52e52d7da7dabfac484efe3", "revert b94d27b"],
    ["typo", "The typography looks off"],
    ["認証", "ユーザー認証機能を追加してください"],
    ["サーバー", "ステージングサーバーは大阪にあります"],
    ["何を食べた？", "昼は親子丼を食べます"],
    ["そば", "年末はそばにします"],
    ["数据库用什么？", "我们决定把数据库迁移到杭州机房"],
    ["猫", "我家的小猫叫团子"],
    ["=>", "write it as x => y"],
  ] as const;

  it.each(CASES)("finds %s", async (query, text) => {
    const { chat } = await openChat(apart(CASES.map(([, said]) => said)));
    expect((await textsOf(chat, query))[0]).toBe(text);
  });

  it.each([
    "zeppelin",
    "what is the",
    "nonexistent",
    "データベース",
    "数学",
    "3.9.5",
    "ขอนแก่น",
    '"; DROP --',
    "%",
    "*",
  ])("finds nothing for %s", async (query) => {
    const { chat } = await openChat(
      dialogue("None of the lamps is on", "テストケースを書いた", "数量不对", "v3.9.4 ขอนไม้"),
    );
    expect(await chat.recall(query)).toEqual([]);
  });
});

describe("the order of turns", () => {
  it("brings the answer with its question, and puts the turn that matches first", async () => {
    const exchange = dialogue("Which port does staging use?", "Since last week, 8443 in Frankfurt.");
    const { chat } = await openChat([...filler(20), ...exchange, ...filler(20)]);
    expect(await textsOf(chat, "staging port", { limit: 2 })).toEqual(exchange.map(({ text }) => text));
  });

  it("puts the user's short turn before long answers that repeat its words", async () => {
    const answer = `I looked at the queue depth again. ${"The handler reads its settings at start. ".repeat(12)} The queue depth applies.`;
    const around = Array.from({ length: 8 }, () => dialogue("go on", answer)).flat();
    const { chat } = await openChat([...around, ...dialogue("raise the queue depth to 64", answer), ...around]);
    expect((await textsOf(chat, "what is the queue depth?"))[0]).toBe("raise the queue depth to 64");
  });

  it("leaves out turns far from any match", async () => {
    const { chat } = await openChat([...filler(20), ...dialogue("The locker is blue"), ...filler(20)]);
    expect((await chat.recall("locker")).map(({ turn }) => turn).sort()).toEqual([18, 19, 20, 21, 22]);
  });

  it("adds up words that are spread over an exchange", async () => {
    const exchange = dialogue("about the invoices", "archive them monthly");
    const { chat } = await openChat([...exchange, ...filler(10), ...apart(["archive those monthly"])]);
    expect(await textsOf(chat, "archive invoices", { limit: 2 })).toEqual(exchange.map(({ text }) => text));
  });

  it("prefers the word itself to a longer one, and the newer of two equal turns", async () => {
    const { chat } = await openChat(apart(["a red bicycle", "a red bicycle", "a red bicycle4u"]));
    const hits = await chat.recall("bicycle", { limit: 2 });
    expect(hits.map(({ turn }) => turn)).toEqual([11, 0]);
  });

  it("prefers the speaker whom the query names, and finds a speaker by name", async () => {
    const by = (speaker: string, text: string): Message[] => [{ role: "user", speaker, text }, ...filler(10)];
    const { chat } = await openChat([...by("Ines Roca", "I drive a van"), ...by("Tom", "Ines, I drive a coupe")]);
    expect((await textsOf(chat, "What does Ines drive?"))[0]).toBe("I drive a van");
    expect((await textsOf(chat, "What does Tom drive?"))[0]).toBe("Ines, I drive a coupe");
    expect((await textsOf(chat, "Roca"))[0]).toBe("I drive a van");
  });

  it("finds an old turn whose words have since become common", async () => {
    const say = (text: string, count: number) => Array.from({ length: count }, (): Message => ({ role: "tool", text }));
    const { chat } = await openChat([
      ...apart(["walrus gizmo"]),
      ...say("walrus sprocket", 60),
      ...filler(2000),
      ...say("gizmo sprocket", 1500),
    ]);
    expect(await textsOf(chat, "walrus gizmo", { limit: 1 })).toEqual(["walrus gizmo"]);
  });
});
