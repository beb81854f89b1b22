import { Bare } from "./bare.js";
import { isList, Mapping, type Value } from "./value.js";

/** The JSON that Python's `json.dumps` gives with sorted keys and no spaces. The version is a hash of it. */
export function canonicalJson(value: Value): string {
  if (value === null) return "null";
  if (isList(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (value instanceof Mapping) {
    const pairs = [...value].map(([key, item]) => ({ key: value.bareKeys?.has(key) ? pythonKey(key) : key, item }));
    pairs.sort((a, b) => byCodePoint(a.key, b.key));
    return `{${pairs.map(({ key, item }) => `${quote(key)}:${canonicalJson(item)}`).join(",")}}`;
  }
  const scalar = value instanceof Bare ? value.value : value;
  if (typeof scalar === "string") return quote(scalar);
  return typeof scalar === "number" ? pythonFloat(scalar) : String(scalar);
}

/** Python's order. JavaScript's own compares UTF-16 units, which puts emoji before U+E000 to U+FFFF. */
export function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function quote(text: string): string {
  return /[^ -~]|["\\]/.test(text) ? JSON.stringify(text).replace(/[^ -~]/g, unicodeEscape) : `"${text}"`;
}

function pythonKey(source: string): string {
  if (/^(?:~|null|)$/i.test(source)) return "None";
  const { value } = new Bare(source);
  if (typeof value === "boolean") return value ? "True" : "False";
  return typeof value === "number" ? pythonFloat(value) : String(value).replace("T", " ");
}

function pythonFloat(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (Object.is(value, -0)) return "-0.0";
  const size = Math.abs(value);
  if (size >= 1e16 || (size > 0 && size < 1e-4)) return value.toExponential().replace(/e([-+])(\d)$/, "e$10$2");
  return Number.isInteger(value) ? `${value}.0` : String(value);
}
