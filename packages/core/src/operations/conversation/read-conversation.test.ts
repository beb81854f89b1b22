import { expect, it } from "vitest";
import { pastedSpans } from "./read-conversation.js";

it.each<[text: string, prose: string[], pasted: string[]]>([
  ["Fix it.", ["Fix it."], []],
  ["- Fix it :)", ["Fix it"], []],
  ["log 1\nlog 2", [], ["log 1\nlog 2"]],
  ["Why?\nlog 1\nlog 2\nFix it.", ["Why?", "Fix it."], ["log 1\nlog 2\n"]],
  ["log 1\r\nWhy?\r\nlog 2", ["Why?"], ["log 1\r\n", "log 2"]],
  ["One.\n\n\nOne.", ["One.", "One."], []],
  ["Run `x` now", ["Run", "now"], []],
])("finds the pasted lines of %j", (text, prose, pasted) => {
  expect(pastedSpans(text, prose).map(({ start, end }) => text.slice(start, end))).toEqual(pasted);
});
