import { runtimeOf } from "@cc/core/internal";
import { describe, expect, it } from "vitest";
import { relevanceTo } from "../../packages/core/src/recall/relevance.js";
import { openChat } from "./open-chat.js";

const NO_CORPUS = { documents: 0, length: 0, frequencies: new Map() };

async function scoresOf(query: string, texts: readonly string[]): Promise<number[]> {
  return relevanceTo(runtimeOf((await openChat()).cc), query, texts, NO_CORPUS);
}

const SETS = {
  English: [
    ["Where should we eat tonight?", "Shellfish gives me a rash"],
    ["Find me a way to get around Lisbon", "Buses make me queasy"],
    ["Add lodash", "We use pnpm here"],
    ["Push what you have", "Never rebase a shared branch"],
    ["Something to watch on a rainy night", "No subtitles, ever"],
  ],
  Japanese: [
    ["おすすめのレストランを教えて", "エビのアレルギーがあります"],
    ["京都のホテルを探して", "温泉のない旅館は嫌です"],
    ["変更をプッシュして", "コミットは小さく分けてください"],
  ],
  Chinese: [
    ["推荐一家餐厅", "我对花生过敏"],
    ["周末想看电影", "我受不了恐怖片"],
    ["把这个部署一下", "周五不能上线"],
  ],
};

describe.each(Object.entries(SETS))("relevance in %s", (_, pairs) => {
  const texts = pairs.map(([, text = ""]) => text);

  it.each(pairs)("leads from %s to %s with no word in common", async (query, text) => {
    const scores = await scoresOf(query, texts);
    expect(texts[scores.indexOf(Math.max(...scores))]).toBe(text);
    expect(Math.max(...scores)).toBeGreaterThan(0.15);
    expect(Math.max(...scores)).toBeLessThanOrEqual(1);
  });
});

it("puts a shared word above a shared topic, and gives the unrelated 0", async () => {
  const [word = 0, topic = 0, unrelated] = await scoresOf("order sushi", ["no raw sushi", "no pizza", "lorem ipsum"]);
  expect(word).toBeGreaterThan(topic);
  expect(topic).toBeGreaterThan(0);
  expect(unrelated).toBe(0);
});

it("gives 0 for a query of stop words", async () => {
  expect(await scoresOf("and then?", ["no pizza", ""])).toEqual([0, 0]);
});
