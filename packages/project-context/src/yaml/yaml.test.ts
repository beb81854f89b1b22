import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { Bare } from "./bare.js";
import { canonicalJson } from "./canonical-json.js";
import { parseFull } from "./parse-full.js";
import { parsePlain } from "./parse-plain.js";
import { render } from "./render.js";
import { rewrite } from "./rewrite.js";
import { isList, Mapping, toData, type Value } from "./value.js";
import { YamlError } from "./yaml-error.js";

const runs = { seed: 3, numRuns: 200 };

const pieces = [
  ..."aZ1 :#-'\"\n\\,[]{}&*!|>%@`?=~\t\r.\u0085\u00a0\u2028\u3000\ufeff完😀",
  "yes",
  "null",
  "2025-12-26",
  "  ",
];
const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(""));
const scalars = fc.oneof(
  texts,
  texts,
  fc.nat(100).map((number) => new Bare(String(number))),
);
const keys = fc.constantFrom("id", "name", "status", "steps", "ttl", "own-key");
const { tree: trees, mapping: mappings } = fc.letrec<{ tree: Value; mapping: Mapping }>((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    scalars,
    tie("mapping"),
    fc.array(fc.oneof(scalars, tie("mapping")), { maxLength: 4 }),
  ),
  mapping: fc.array(fc.tuple(keys, tie("tree")), { maxLength: 4 }).map((pairs) => new Mapping(pairs)),
}));

/** The same data as other writers lay it out. */
const layouts = fc.record({
  indent: fc.constantFrom(2, 4),
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(0, 12),
  minContentWidth: fc.constant(0),
  collectionStyle: fc.constantFrom("block" as const, "block" as const, "flow" as const),
  defaultStringType: fc.constantFrom("PLAIN" as const, "QUOTE_SINGLE" as const, "QUOTE_DOUBLE" as const),
  defaultKeyType: fc.constant("PLAIN" as const),
  blockQuote: fc.constantFrom(false, "literal" as const, "folded" as const),
  version: fc.constant("1.1" as const),
});

function parses(text: string): boolean {
  try {
    return parseFull(text) !== undefined;
  } catch (error) {
    expect(error).toBeInstanceOf(YamlError);
    return false;
  }
}

/** Keeps most of a tree, and changes, drops and adds the rest. */
function mutate(value: Value, dice: Iterator<number>, spare: Iterator<Value>): Value {
  const roll = () => dice.next().value as number;
  const fresh = () => spare.next().value as Value;
  const below = (item: Value) => (roll() === 0 ? fresh() : mutate(item, dice, spare));
  if (isList(value))
    return value.flatMap((item) => (roll() === 0 ? [] : roll() === 0 ? [fresh(), item] : [below(item)]));
  if (!(value instanceof Mapping)) return value;
  const kept = new Mapping([...value].filter(() => roll() > 0).map(([key, item]) => [key, below(item)]));
  return roll() < 2 ? kept.with({ added: fresh(), name: undefined }) : kept;
}

describe("render", () => {
  it("writes what YAML 1.1, YAML 1.2 and our parsers all read back", () => {
    fc.assert(
      fc.property(mappings, (tree) => {
        const text = render(tree);
        expect(parse(text, { version: "1.1" })).toEqual(toData(tree));
        expect(parse(text)).toEqual(toData(tree));
        expect(canonicalJson(parseFull(text).value)).toBe(canonicalJson(tree));
      }),
      runs,
    );
  });
});

describe("parsePlain", () => {
  const agrees = (text: string) => {
    const plain = parsePlain(text);
    if (plain !== undefined) expect(canonicalJson(plain)).toBe(canonicalJson(parseFull(text).value));
    else parses(text);
  };

  it("agrees with the library on what writers produce", () => {
    fc.assert(
      fc.property(mappings, layouts, (tree, layout) => {
        agrees(render(tree));
        agrees(stringify(toData(tree), layout));
      }),
      runs,
    );
  });

  it("agrees with the library on damaged text, or steps aside", () => {
    const starts = ["a: ", "b: ", "c:", "- ", "- d: ", "", "# ", "e: |", "f: '"];
    const words = ["x", "x", " ", "'", "''", '"', " #", ": ", "1", "[", "]", ",", "- ", "\\n", "no", "---"];
    const line = fc.tuple(
      fc.constantFrom("", "", " ", "  ", "  ", "    "),
      fc.constantFrom(...starts),
      fc.array(fc.constantFrom(...words), { maxLength: 3 }),
    );
    const lines = fc.array(line, { maxLength: 5 }).map((all) => all.map((parts) => parts.flat().join("")).join("\n"));
    fc.assert(
      fc.property(lines, fc.constantFrom("", "\n"), (text, end) => agrees(text + end)),
      { ...runs, numRuns: runs.numRuns * 10 },
    );
  });

  it("reads folded text, comments, blocks and short lists itself", () => {
    const text = "# top\nid: T1 # why\nname: 'a\n\n  b'\ngoal: c\n  d\nsketch: |-\n  e\n\n  f\non_: [x, \"y\"]\n";
    expect(toData(parsePlain(text) ?? null)).toEqual({
      id: "T1",
      name: "a\nb",
      goal: "c d",
      sketch: "e\n\nf",
      on_: ["x", "y"],
    });
  });
});

describe("parseFull", () => {
  const bomb = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join("\n");

  it.each([
    ["aliases that multiply", `k0: &a0 x\n${bomb}`, /Aliases expand past the limit/],
    ["deep brackets", "[".repeat(1 << 20), /nesting is past the limit/],
    ["deep lists", "- ".repeat(1 << 19), /nesting is past the limit/],
    ["an alias of itself", "a: &a [*a]", /refers to no anchor/],
    ["a code fence", "```yaml\na: 1\n```", /code fence/],
    ["a full-width colon", "a: 1\nb：2\nc: 3", /plain colon and space/],
    ["a repeated key", "a: 1\na: 2", /appears twice/],
    ["a second document", "a: 1\n---\nb: 2", /second YAML document/],
  ])("refuses %s", (_, text, message) => {
    expect(parsePlain(text)).toBeUndefined();
    expect(() => parseFull(text)).toThrow(message);
  });
});

describe("canonicalJson", () => {
  it("prints YAML 1.1 values as Python does", () => {
    const text =
      "b: [1.0, 1.5e+20, 0.00001, 010, 1_000, 12:30, 0x1f, yes, ~, 1e3]\non: 2025-01-02 3:04:05.5Z\né: 😀\x7f";
    expect(canonicalJson(parseFull(text).value)).toBe(
      '{"True":"2025-01-02T03:04:05.500000+00:00","b":[1.0,1.5e+20,1e-05,8,1000,750,31,true,null,"1e3"],"\\u00e9":"\\ud83d\\ude00\\u007f"}',
    );
  });
});

describe("rewrite", () => {
  it("makes any layout hold any edit", () => {
    const endless = <T>(values: fc.Arbitrary<T>) => fc.infiniteStream(values);
    fc.assert(
      fc.property(
        mappings,
        layouts,
        endless(fc.nat(5)),
        endless(trees),
        fc.boolean(),
        (tree, layout, dice, spare, noted) => {
          const laidOut = stringify(toData(tree), layout);
          const text = noted ? `# top\n${laidOut.replace(/^( *)(status|ttl):/gm, "$1# above\n$&")}# end\n` : laidOut;
          fc.pre(parses(text));
          const target = mutate(parseFull(text).value, dice, spare);
          const result = rewrite(text, target);
          expect(result, `${text}\n=>\n${render(target)}`).toBeDefined();
          expect(canonicalJson(parseFull(result ?? "").value)).toBe(canonicalJson(target));
          if (noted) expect(result).toMatch(/^# top\n/);
        },
      ),
      runs,
    );
  });

  it("gives the same text when it looks only at the part of a list that changed", () => {
    const edits = fc.tuple(fc.nat(6), fc.nat(1), fc.array(texts, { maxLength: 1 }));
    fc.assert(
      fc.property(fc.array(texts, { maxLength: 6 }), layouts, edits, (contents, layout, [at, removed, added]) => {
        const notes = contents.map((content, index) => ({ id: `N${index}`, content }));
        const text = stringify({ notes, last: "x" }, layout).replace(/^ *- +id: N3/m, "# above\n$&");
        fc.pre(parses(text));
        const before = parseFull(text).value as Mapping;
        const items = added.map((content) => Mapping.of({ id: "N9", content }));
        const target = before.with({ notes: (before.get("notes") as Value[]).toSpliced(at, removed, ...items) });
        expect(rewrite(text, target, before)).toBe(rewrite(text, target));
      }),
      runs,
    );
  });

  it.each([
    ["a value beside a comment", "a: 1 # why\nb:   2\n", "a: x\nb: 2", "a: x # why\nb:   2\n"],
    ["an empty value", "a:   # why\nb: 2\n", "a: x\nb: 2", "a: x   # why\nb: 2\n"],
    ["an empty list", "a: [] # why\nb: 2\n", "a: [{id: x}]\nb: 2", "a: # why\n- id: x\nb: 2\n"],
    ["the last item", "a: # why\n  - id: x\n# next\nb: 2\n", "a: []\nb: 2", "a: [] # why\n# next\nb: 2\n"],
    [
      "an indented list",
      "a:\n    - id: x\n\n# next\n",
      "a: [{id: x}, {id: z}]",
      "a:\n    - id: x\n    - id: z\n\n# next\n",
    ],
    [
      "a flow record",
      "- {id: x,  ttl: 3} # why\n",
      "[{id: x, ttl: 2, k: 'a, b'}]",
      "- {id: x,  ttl: 2, k: 'a, b'} # why\n",
    ],
    ["a block of text", "a: > # why\n  x\n\nb: 2\n", 'a: "y\\nz"\nb: 2', "a: |- # why\n  y\n  z\n\nb: 2\n"],
    ["text above an indented comment", "a: x\n    # why\n", 'a: "y\\nz"', 'a: "y\\nz"\n    # why\n'],
    ["an anchored value", "a: &s x\nb: *s\n", "a: z\nb: x", "a: &s z\nb: x\n"],
    [
      "an inherited value",
      "a: &s {k: x}\nb:\n  <<: *s\n",
      "a: {k: x}\nb: {k: z}",
      "a: &s {k: x}\nb:\n  k: z\n  <<: *s\n",
    ],
    ["a file of comments", "# mine", "a: x", "# mine\na: x\n"],
  ])("changes only its own lines for %s", (_, before, target, after) => {
    expect(rewrite(before, parseFull(target).value)).toBe(after);
  });
});
