// The `yaml` package writes, in the block style of ccontext-mcp, which must read the result as the same data.
import { type ScalarTag, stringify, type ToStringOptions } from "yaml";
import { Bare } from "./bare.js";
import { unicodeEscape } from "./canonical-json.js";
import { isList, Mapping, type Value } from "./value.js";

/** What YAML 1.1 refuses, or takes for a line break. The package would leave some of it unescaped. */
const unprintable = /[^\n -~\u00a0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]/gu;
/** Spaces at the start or at a line's end, and blank last lines, do not survive every editor and parser. */
const unfitForBlock = /^\s| \n| $|\n\n$/;

const asSpelled: ScalarTag = {
  tag: "!bare",
  default: true,
  identify: (value) => value instanceof Bare,
  resolve: (source) => source,
  stringify: ({ value }) => (value as Bare).source,
};

function prepared(value: Value, literals: boolean): unknown {
  if (isList(value)) return value.map((item) => prepared(item, literals));
  if (value instanceof Mapping) {
    const keyOf = (key: string) => (value.bareKeys?.has(key) ? new Bare(key) : prepared(key, false));
    return new Map([...value].map(([key, item]) => [keyOf(key), prepared(item, literals)]));
  }
  if (typeof value !== "string") return value;
  if (value.search(unprintable) >= 0 || (value.includes("\n") && (!literals || unfitForBlock.test(value))))
    return new Bare(JSON.stringify(value).replace(unprintable, unicodeEscape));
  // Python takes more for a number, a date or an indicator than the package does. None of that starts with a letter.
  const plain = value.includes("\n") || (/^[\p{L}/(]/u.test(value) && (literals || !/[:?]/.test(value)));
  return plain ? value : new Bare(`'${value.replaceAll("'", "''")}'`);
}

function write(value: Value, literals: boolean, options: ToStringOptions = {}): string {
  const style = {
    compat: "yaml-1.1",
    indentSeq: false,
    lineWidth: 0,
    singleQuote: true,
    blockQuote: "literal",
  } as const;
  return stringify(prepared(value, literals), {
    ...style,
    customTags: [asSpelled],
    aliasDuplicateObjects: false,
    ...options,
  });
}

/** A mapping or a list as lines from column `indent`. `literals` allows `|` blocks for text of several lines. */
export function render(value: Value, indent = 0, literals = true): string {
  return write(value, literals).replace(/^(?=.)/gm, " ".repeat(indent));
}

/** A value as it follows `key:` in column `indent`: the rest of that line, and the lines below. */
export function renderValue(value: Value, indent: number, literals: boolean): { head: string; body: string } {
  const text = render(new Mapping([["k", value]]), indent, literals);
  const end = text.indexOf("\n");
  return { head: text.slice(indent + "k: ".length, end), body: text.slice(end + 1) };
}

/** The value on one line, as it may stand between brackets too. */
export function renderInline(value: Value): string {
  return write([value], false, { collectionStyle: "flow", flowCollectionPadding: false }).trim().slice(1, -1);
}
