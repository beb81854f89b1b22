import { expect, it } from "vitest";
import { TextCache } from "./text-cache.js";

it("drops the least recently used value when it is full", () => {
  const cache = new TextCache<number>(4, (text) => text.length);
  cache.set("aa", 1);
  cache.set("bb", 2);
  cache.set("bb", 3);
  expect(cache.get("aa")).toBe(1);
  cache.set("cc", 4);
  expect(["aa", "bb", "cc"].map((text) => cache.get(text))).toEqual([1, undefined, 4]);
});
