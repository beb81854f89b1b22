import { expect, it } from "vitest";
import { readAsMeant } from "./read-as-meant.js";

const text = { type: "string" };
const count = { type: "integer" };
const flag = { type: "boolean" };
const ids = { type: "array", items: text };
const records = { type: "array", items: { type: "object", properties: { ttl: count, needs: ids } } };

it.each([
  [count, " 12 ", 12],
  [count, "7.0", 7],
  [count, "", undefined],
  [count, "None", undefined],
  [flag, "False", false],
  [flag, 1, true],
  [text, 4711, "4711"],
  [{ ...text, enum: ["dead_end"] }, "Dead end", "dead_end"],
  [ids, '["T1", "T2"]', ["T1", "T2"]],
  [ids, "T1, T2", ["T1", "T2"]],
  [ids, "first this, then that", ["first this, then that"]],
  [ids, 3, ["3"]],
  [records, { ttl: "20" }, [{ ttl: 20 }]],
  [records, '[{"ttl": "20", "needs": "[\\"T1\\"]", "other": "1"}]', [{ ttl: 20, needs: ["T1"], other: "1" }]],
  [records, ['{"ttl": 20}'], [{ ttl: 20 }]],
  [{ anyOf: [count, { type: "null" }] }, "3", 3],
])("reads, for %j, %j as %j", (shape, given, meant) => {
  expect(readAsMeant(given, shape)).toEqual(meant);
});

it.each([
  [text, "12"],
  [text, '["a"]'],
  [text, "null"],
  [text, ""],
  [text, 1.1],
  [count, "a dozen"],
  [count, "0x10"],
  [count, "true"],
  [flag, "maybe"],
  [ids, '["T1", '],
  [records, "do it all"],
  [records, ["A step", "2", "none"]],
  [records, [{ needs: null }]],
  [{ anyOf: [count, text] }, "3"],
  [{}, "3"],
])("leaves, for %j, %j as it is", (shape, given) => {
  expect(readAsMeant(given, shape)).toEqual(given);
});
