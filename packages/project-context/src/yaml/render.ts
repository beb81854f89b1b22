import { Bare } from "./bare.js";
import { unicodeEscape } from "./canonical-json.js";
import { isList, Mapping, type Value } from "./value.js";

/** What YAML 1.1 refuses, or takes for a line break, unless it is escaped. */
const unprintable = /[^\n -~\u00a0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]/gu;
const keyword = /^(?:y|n|yes|no|on|off|true|false|null)$/i;

/** A value as it follows `key:` or `-`: the rest of that line, and the lines below. */
export interface Rendered {
  head: string;
  body: string;
}

/** A whole file, in the block style of ccontext-mcp, which reads it as the same data. */
export function render(value: Value): string {
  if (value instanceof Mapping && value.size > 0) return renderPairs(value, 0, true);
  return isList(value) && value.length > 0 ? renderItems(value, 0, true) : `${renderInline(value)}\n`;
}

/** `indent` is the column of the value's key. `literals` allows `|` blocks for text of several lines. */
export function renderValue(value: Value, indent: number, literals: boolean): Rendered {
  if (value instanceof Mapping && value.size > 0) return { head: "", body: renderPairs(value, indent + 2, literals) };
  if (isList(value) && value.length > 0) return { head: "", body: renderItems(value, indent, literals) };
  if (typeof value !== "string" || !literals || !fitsLiteral(value)) return { head: renderInline(value), body: "" };
  const closed = value.endsWith("\n");
  const lines = (closed ? value.slice(0, -1) : value).split("\n");
  const margin = " ".repeat(indent + 2);
  return { head: closed ? "|" : "|-", body: lines.map((line) => (line ? `${margin}${line}\n` : "\n")).join("") };
}

export function renderPairs(mapping: Mapping, indent: number, literals: boolean): string {
  let text = "";
  for (const [key, value] of mapping) {
    const { head, body } = renderValue(value, indent, literals);
    text += `${" ".repeat(indent)}${renderKey(mapping, key)}:${head && " "}${head}\n${body}`;
  }
  return text;
}

export function renderItems(items: readonly Value[], indent: number, literals: boolean): string {
  const item = (value: Value) =>
    value instanceof Mapping && value.size > 0
      ? renderPairs(value, indent + 2, literals).slice(indent + 2)
      : `${renderInline(value)}\n`;
  return items.map((value) => `${" ".repeat(indent)}- ${item(value)}`).join("");
}

/** The value on one line. `inFlow` says that it stands between brackets, where commas need quotes too. */
export function renderInline(value: Value, inFlow = false): string {
  if (value === null) return "null";
  if (value instanceof Bare) return value.source;
  if (isList(value)) return `[${value.map((item) => renderInline(item, true)).join(", ")}]`;
  if (value instanceof Mapping) return `{${renderInlinePairs(value)}}`;
  if (value.includes("\n") || value.search(unprintable) >= 0) {
    return JSON.stringify(value).replace(unprintable, unicodeEscape);
  }
  // Dates, numbers in every base, `~`, `=` and all indicators start with something else than a letter.
  const safe = /^[\p{L}/(]/u.test(value) && !keyword.test(value) && !/: | #|[:\s]$/.test(value);
  return safe && !(inFlow && /[,[\]{}:?]/.test(value)) ? value : `'${value.replaceAll("'", "''")}'`;
}

export function renderInlinePairs(mapping: Mapping): string {
  return [...mapping].map(([key, value]) => `${renderKey(mapping, key)}: ${renderInline(value, true)}`).join(", ");
}

function renderKey(mapping: Mapping, key: string): string {
  return mapping.bareKeys?.has(key) ? key : renderInline(key, true);
}

/** Spaces at the start or at a line's end, and blank last lines, do not survive every editor and parser. */
function fitsLiteral(text: string): boolean {
  return text.includes("\n") && !/^\s| \n| $|\n\n$/.test(text) && text.search(unprintable) < 0;
}
