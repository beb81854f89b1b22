import { expect, it } from "vitest";
import { decodeLoosely, decodeText, encodeText, fingerprint, hashText, markOf } from "./index.js";

it.each([
  ["", 2166136261, "00000000811c9dc5"],
  ["/home/me/shop", 1418053361, "2495b7a25485c6f1"],
  ["C:\\店\\🚢C:\\店\\🚢", 1146395743, "c7808a2544549c5f"],
])("hashes %j as release 0.1.0 did", (text, short, long) => {
  expect([hashText(text), fingerprint(text)]).toEqual([short, long]);
});

it.each([null, "utf-8", "utf-16le", "utf-16be"] as const)("reads and writes text with the mark %s", (mark) => {
  const bytes = encodeText("café 店 🚢", mark);
  expect([markOf(bytes), decodeText(bytes, "a.txt"), decodeLoosely(bytes)]).toEqual([mark, "café 店 🚢", "café 店 🚢"]);
});

it("refuses a bad byte, or marks it", () => {
  const bytes = Buffer.from("café", "latin1");
  expect(() => decodeText(bytes, "a.txt")).toThrow(/a\.txt is not UTF-8/);
  expect(decodeLoosely(bytes)).toBe("caf\ufffd");
});
