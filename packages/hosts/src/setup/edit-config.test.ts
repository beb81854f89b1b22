import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseJsonFile, removeJson, setJson } from "./edit-json.js";
import { addToTable, removeTable } from "./edit-toml.js";

describe("editing JSON", () => {
  it("leaves each comment beside what it describes", () => {
    const text = '{\n\t// Looks\n\t"theme": "dark" // at night\n}\n';
    expect(setJson(text, ["servers", "cc"], { args: ["a", "b"] })).toBe(
      '{\n\t// Looks\n\t"theme": "dark", // at night\n\t"servers": {\n\t\t"cc": {\n\t\t\t"args": ["a", "b"]\n\t\t}\n\t}\n}\n',
    );
  });

  it.each([
    "{}",
    '{"a":1}',
    '{ "hooks": {"Stop": [1]} }',
    '{\r\n    "a": 1,\r\n}\r\n',
    "// top\n{\n  // only a comment\n}\n",
    '{\n  "hooks": {\n    "Stop": [\n      1 // mine\n    ] /* , */\n  }\n}',
    '{"a": 1 // note\n}',
  ])("undoes an addition to %j byte for byte", (text) => {
    const edited = setJson(text, ["hooks", "Stop", -1], { command: "x" });
    const { Stop } = parseJsonFile(edited, "f").hooks as { Stop: unknown[] };
    expect(Stop.at(-1)).toEqual({ command: "x" });
    expect(removeJson(edited, ["hooks", "Stop", Stop.length - 1])).toBe(text);
  });

  it("sets and removes any key and changes no other", () => {
    const objects = fc.dictionary(fc.stringMatching(/^[a-e]$/), fc.jsonValue({ maxDepth: 2 }));
    const property = fc.property(objects, fc.constantFrom("a", "c"), fc.constantFrom(0, 2), (value, key, indent) => {
      const text = JSON.stringify(value, null, indent);
      const { [key]: _, ...others } = JSON.parse(text);
      expect(JSON.parse(setJson(text, [key], ["x, ]"]))).toEqual({ ...others, [key]: ["x, ]"] });
      expect(JSON.parse(removeJson(text, [key]))).toEqual(others);
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  it("does not draw a neighbour up into a comment", () => {
    expect(parseJsonFile(removeJson('{"a": 1, // note\n "b": 2, "c": 3}', ["b"]), "f")).toEqual({ a: 1, c: 3 });
  });
});

describe("editing TOML", () => {
  const place: [string, string] = ["mcp_servers", "cc"];

  it.each(["", "a = 1", '# Mine\nmodel = "x" # why\n', '[mcp_servers.other]\r\ncommand = "y"\r\n\r\n# End\r\n'])(
    "undoes an addition to %j byte for byte",
    (text) => {
      const edited = addToTable(text, "f.toml", place, { command: "ccx", args: [..."abcdefgh"] });
      expect(edited).toContain('command = "ccx"');
      expect(removeTable(edited, "f.toml", place)).toBe(text);
    },
  );

  it("removes subtables and keeps the next table's comment", () => {
    const text =
      '[mcp_servers."cc"]\ncommand = "ccx"\n[mcp_servers.cc.env]\nA = "1"\n\n# Other\n[mcp_servers.cc2]\nb = 1\n';
    expect(removeTable(text, "f.toml", place)).toBe("\n# Other\n[mcp_servers.cc2]\nb = 1\n");
  });

  it("refuses servers that are written inline", () => {
    expect(() => addToTable('mcp_servers = { a = { command = "y" } }\n', "f.toml", place, { command: "ccx" })).toThrow(
      /f\.toml: mcp_servers is written in a form/,
    );
  });
});
