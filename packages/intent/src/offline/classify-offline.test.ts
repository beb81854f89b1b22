import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { trainedModel } from "../model/weights.generated.js";
import { classifyOffline } from "./classify-offline.js";

const PIECES = [
  "never ",
  "use tabs",
  ", ",
  " and ",
  ". ",
  "\n",
  "\r\n",
  "- ",
  "```",
  '"',
  "'",
  "(",
  "<a_b>",
  "</a_b>",
  "<task>",
  ":",
  "、",
  "。",
  "必ず",
  "不要",
  "😀",
  "\0",
  "\ud800",
  " ",
  "Error: ",
  "1.",
  "constructor",
  "__proto__",
];
const messages = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 4 })), { maxLength: 40 })
  .map((pieces) => pieces.join(""));

describe("classifyOffline", () => {
  it("gives exact spans in order, and scores from 0 to 1, for any text", () => {
    const property = fc.property(messages, (message) => {
      const { intents, statements } = classifyOffline(message, trainedModel);
      expect([1, 2]).toContain(new Set(intents).size);
      statements.forEach(({ text, start, end, lasting, salience, revises }, index) => {
        expect(text).toBe(message.slice(start, end));
        expect(text.trim()).not.toBe("");
        expect(start).toBeGreaterThanOrEqual(statements[index - 1]?.end ?? 0);
        expect([lasting, salience, revises].every((score) => score >= 0 && score <= 1)).toBe(true);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  // A pattern that took quadratic time would run for many minutes here, far beyond the test's time limit.
  it.each([...PIECES, "a", "a.", "a, ", "A", "<a ", "\t", " \n", "- a\n", "if a, ", "あ "])(
    "bounds its statements for 1 MiB of %j",
    (piece) => {
      const message = `x ${piece.repeat(Math.ceil(2 ** 20 / piece.length))}x`;
      expect(classifyOffline(message, trainedModel).statements.length).toBeLessThanOrEqual(400);
    },
  );

  it("finds a rule at either end of a very long message", () => {
    const message = `Never push to main. ${"It rained again today. ".repeat(20_000)}Always write tests.`;
    const rules = classifyOffline(message, trainedModel).statements.filter(({ kind, sure }) => kind === "rule" && sure);
    expect(rules.map(({ text }) => text)).toEqual(["Never push to main.", "Always write tests."]);
  });
});
