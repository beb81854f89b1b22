import { expect, it } from "vitest";
import { cutsMeaning } from "./quote.js";
import { type Relation, relate } from "./relate.js";

it.each<[string, string, Partial<Relation>]>([
  ["Never touch the vendor folder", "Do not edit the vendor directory", { repeats: true }],
  ["Lint before you test", "Lint after you test", { repeats: false }],
  ["Keep the balance > 0", "Keep the balance < 0", { repeats: false }],
  ["Requests expire after 30 seconds", "Requests expire after 2 minutes", { subject: "same", clash: "value" }],
  ["Coverage must be at least 80%", "Coverage must be at most 95%", { clash: undefined }],
  ["Name files in camelCase", "Name files in kebab-case", { subject: "same", clash: "value" }],
  ["Always add docstrings", "Never add docstrings", { subject: "same", clash: "opposite" }],
  ["Use Mailgun", "Use Postmark instead of Mailgun", { clash: "rejects" }],
  ["Use Redis for caching", "Use Memcached for caching", { clash: "choice" }],
  ["Use tabs in Makefiles", "Use spaces in Python files", { subject: "other" }],
  ["Never use any", "Sign every commit", { subject: "other" }],
  ["Use tabs and sort the imports", "Use spaces instead of tabs", { partial: true }],
  ["予算は50万円です", "予算は30万円です", { subject: "same", clash: "value" }],
  ["返答は英語で", "返答は日本語で", { subject: "same", clash: "value" }],
  ["缩进用制表符", "缩进用空格", { subject: "same", clash: "value" }],
  ["不要修改配置文件", "别修改配置文件", { repeats: true }],
])("%s, then %s", (earlier, later, relation) => {
  expect(relate(later, earlier)).toMatchObject(relation);
});

it.each([
  ["never [drop the table]", true],
  ["if it is empty, [drop the table]", true],
  ["[drop the table] unless it has rows", true],
  ["[drop the table], but only when I say so", true],
  ["[テーブルを削除し]ないで", true],
  ["不要[删除这张表]", true],
  ["it does not load. [Drop the table]", false],
  ["don't use mocks and [never skip a test]", false],
  ["the page is not ready, but [use tabs]", false],
])("quoting %s cuts off its meaning: %s", (marked, cuts) => {
  expect(cutsMeaning(marked.replace(/[[\]]/g, ""), marked.indexOf("["), marked.indexOf("]") - 1)).toBe(cuts);
});
