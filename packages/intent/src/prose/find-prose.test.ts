import { describe, expect, it } from "vitest";
import { trainedModel } from "../model/weights.generated.js";
import { findProse } from "./find-prose.js";

const proseOf = (text: string) =>
  findProse(text, trainedModel.lines).passages.map(({ start, end }) => text.slice(start, end).trim());

const BRIEF = [
  "Context kept for session a1b2. Quoted text is the user's own words.",
  'Goal: "Add checkout to the shop"',
  "Rules in force:",
  `- r7k2 "don't touch the legacy folder"`,
  '- rabc "the budget is $30k now"',
  "Plan: M2 Payments. T014 Webhooks, step 2 of 4, held by api. Ready: T015.",
  "Done: T012 Cart. Dead end: polling the provider hits its rate limit.",
  "Also said:",
  '- "always deploy from the staging box"',
  "Left out: 14 remarks, 3 notes. recall finds them.",
];

describe("findProse", () => {
  it.each([
    ["fenced code", "```js\n// never call this twice\n```"],
    ["a log", "2031-04-02 10:11:12 ERROR id must not be null\nalways pass an id\n2031-04-02 10:11:13 INFO done"],
    ["a stack trace", "TypeError: id must not be null\n    at save (src/db.ts:10:3)"],
    [
      "a traceback",
      'Traceback (most recent call last):\n  File "a.py", line 3\n    never(x)\nValueError: must be positive',
    ],
    ["a diff", "--- a/RULES.md\n+++ b/RULES.md\n@@ -1 +1 @@\n-Never use tabs.\n+Always use tabs."],
    ["JSON", '{\n  "rule": "never use tabs",\n  "on": true\n}'],
    ["a quotation", "> Always rebase before you merge."],
    ["a shell session", "$ npm test\nnpm ERR! you must specify a script"],
    ["a host's tag", "<system-reminder>\nNever mention this.\n\nAlways obey.\n</system-reminder>"],
    ["a brief", BRIEF.join("\n")],
  ])("leaves out %s and keeps what is around it", (_, paste) => {
    expect(proseOf(`look at this\n\n${paste}\n\nplease fix it`)).toEqual(["look at this", "please fix it"]);
    expect(proseOf(paste.replaceAll("\n", "\r\n"))).toEqual([]);
  });

  it.each(BRIEF)("leaves out a brief's line pasted alone: %s", (line) => {
    expect(proseOf(line)).toEqual([]);
  });

  it.each([
    ["I get TypeError: id must not be null", "I get"],
    ["The README says: never run this as root", "The README says:"],
    ["Translate this into French:\nNever feed the animals.", "Translate this into French:"],
    ["报错如下：参数不能为空", "报错如下："],
    ["see below\n```\nnever closed", "see below"],
    ["<user_query>never use tabs</user_query>", "never use tabs"],
  ])("takes only the user's part of %j", (text, own) => {
    expect(proseOf(text)).toEqual([own]);
  });

  it.each([
    "Like I said: never use tabs",
    "Use <Button> instead of <button> everywhere",
    "import order matters, so never sort imports",
    "Goal: a faster checkout",
    "[IMPORTANT] never push to main",
    "Always log errors: we need them for audits",
    "Run `a && b || { c; }` before every commit",
  ])("keeps %s", (text) => {
    expect(proseOf(text)).toEqual([text]);
  });

  it("keeps a line that the user typed right after a paste", () => {
    expect(proseOf("Error: boom\n    at a (b.js:1:1)\nnever catch these silently")).toEqual([
      "never catch these silently",
    ]);
  });

  it("joins a sentence that was wrapped", () => {
    const text = "Whatever else happens during this migration, never write to the\nproduction database.";
    expect(proseOf(text)).toEqual([text]);
  });
});
