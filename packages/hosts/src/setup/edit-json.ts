// jsonc-parser finds the places. Its own `modify` is not used because it reformats neighbours and moves comments.
import { CcError } from "@cc/core";
import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { type JsonObject, objectOf } from "../json.js";

/** The object in a JSON file, which may have comments and trailing commas. */
export function parseJsonFile(text: string, name: string): JsonObject {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const problem = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw unreadable(name, `line ${text.slice(0, error.offset).split("\n").length} is not valid JSON (${problem})`);
  }
  if (root && root.type !== "object") throw unreadable(name, "it does not hold a JSON object");
  return objectOf(root && getNodeValue(root));
}

export function unreadable(name: string, problem: string): CcError {
  return new CcError("CONFIG_INVALID", `${name}: ${problem}. Nothing was changed. Mend the file and try again.`);
}

/** Sets a key, or appends to a list when the path ends in -1. Makes what is missing on the way. */
export function setJson(text: string, path: JSONPath, value: unknown): string {
  const root = treeOf(text);
  if (!root) return setJson(`${text}${/[^\n]$/.test(text) ? endOfLine(text) : ""}{}${endOfLine(text)}`, path, value);
  const key = path.at(-1);
  const old = key === -1 ? undefined : findNodeAtLocation(root, path);
  if (old) return splice(text, old.offset, endOf(old), layOut(text, value, indentAt(text, old.offset)));
  const parent = findNodeAtLocation(root, path.slice(0, -1));
  if (!parent) return setJson(text, path.slice(0, -1), key === -1 ? [value] : { [String(key)]: value });

  const last = parent.children?.at(-1);
  const label = key === -1 ? "" : `${JSON.stringify(key)}: `;
  const close = endOf(parent) - 1;
  const end = text.slice(0, close).trimEnd().length;
  const outer = indentAt(text, parent.offset);
  const isOneLine = !text.slice(parent.offset, close).includes("\n");
  if (last && isOneLine) return splice(text, endOf(last), endOf(last), `, ${label}${JSON.stringify(value)}`);

  const indent = last ? indentAt(text, last.offset) : outer + indentUnit(text);
  const trailingComma = last && commaAfter(text, last) !== undefined ? "," : "";
  const closing = isOneLine ? endOfLine(text) + outer : "";
  const added = `${endOfLine(text)}${indent}${label}${layOut(text, value, indent)}${trailingComma}${closing}`;
  const grown = splice(text, end, isOneLine ? close : end, added);
  return last && !trailingComma ? splice(grown, endOf(last), endOf(last), ",") : grown;
}

/** Removes a value, and each list or object around it that this leaves empty. Undoes `setJson` to the byte. */
export function removeJson(text: string, path: JSONPath): string {
  const root = treeOf(text);
  const value = root && findNodeAtLocation(root, path);
  const node = value?.parent?.type === "property" ? value.parent : value;
  const parent = node?.parent;
  if (!node || !parent?.children) return text;

  const start = text.slice(0, node.offset).trimEnd().length;
  const comma = commaAfter(text, node);
  const previous = parent.children[parent.children.indexOf(node) - 1];
  const commaBefore = comma === undefined && previous ? commaAfter(text, previous) : undefined;
  let rest = comma === undefined ? text : splice(text, comma, comma + 1, "");
  // What follows on the same line must not be drawn up into a comment on the line before.
  const sharesLine = !/^[ \t]*\r?\n/.test(rest.slice(endOf(node), endOf(node) + 200));
  const keepsBreak = sharesLine && text.slice(start, node.offset).includes("\n");
  rest = splice(rest, keepsBreak ? node.offset : start, endOf(node), "");
  if (commaBefore !== undefined) rest = splice(rest, commaBefore, commaBefore + 1, "");

  const close = endOf(parent) - 1 - (text.length - rest.length);
  if (rest.slice(parent.offset + 1, close).trim() !== "") return rest;
  return path.length > 1 ? removeJson(rest, path.slice(0, -1)) : splice(rest, parent.offset + 1, close, "");
}

export function endOfLine(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

function treeOf(text: string): Node | undefined {
  return parseTree(text, [], { allowTrailingComma: true, allowEmptyContent: true });
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function layOut(text: string, value: unknown, indent: string): string {
  return JSON.stringify(value, null, indentUnit(text))
    .replace(/\[(?:\s+"[^"\n]*",?){1,6}\s+\]/g, (list) => `[${list.slice(1, -1).trim().replace(/\n\s*/g, " ")}]`)
    .replaceAll("\n", endOfLine(text) + indent);
}

function indentUnit(text: string): string {
  return /^([ \t]{1,8})"/m.exec(text)?.[1] ?? "  ";
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function splice(text: string, start: number, end: number, inserted: string): string {
  return text.slice(0, start) + inserted + text.slice(end);
}
