// No TOML library keeps comments, so the text is edited by lines and the parser checks the result.
import { isDeepStrictEqual } from "node:util";
import { parse, TomlError } from "smol-toml";
import { type JsonObject, objectOf } from "../json.js";
import { endOfLine, unreadable } from "./edit-json.js";

export function parseTomlFile(text: string, name: string): JsonObject {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw unreadable(name, `${error instanceof TomlError ? `line ${error.line}` : "it"} is not valid TOML`);
  }
}

/** Adds keys to the table `[group.table]`, which is made if it is missing. Values are strings or lists of them. */
export function addToTable(text: string, name: string, [group, table]: [string, string], keys: JsonObject): string {
  const eol = endOfLine(text);
  const added = Object.entries(keys).map(([key, value]) => `${key} = ${layOut(value, eol)}${eol}`);
  const lines = linesOf(text);
  const header = lines.findIndex((line) => tableOf(line) === `${group}.${table}`);
  const gap = text.trim() === "" ? "" : text.endsWith("\n") ? eol : eol + eol;
  const edited =
    header < 0
      ? `${text}${gap}[${group}.${table}]${eol}${added.join("")}`
      : lines.toSpliced(header + 1, 0, ...added).join("");
  return checked(text, endLike(text, edited), name, [group, table], (old) => ({ ...old, ...keys }));
}

/** Removes `[group.table]` and its subtables. Comments that lead into the next table stay. */
export function removeTable(text: string, name: string, [group, table]: [string, string]): string {
  const kept: string[] = [];
  let inside = false;
  let pending: string[] = [];
  for (const line of linesOf(text)) {
    const header = tableOf(line);
    if (/^\s*(?:#|$)/.test(line)) {
      pending.push(line);
      continue;
    }
    const wasInside: boolean = inside;
    if (header !== undefined) inside = `${header}.`.startsWith(`${group}.${table}.`);
    if (!inside) kept.push(...pending, line);
    else if (!wasInside) kept.push(...(pending.at(-1)?.trim() === "" ? pending.slice(0, -1) : pending));
    pending = [];
  }
  return checked(text, endLike(text, [...kept, ...pending].join("")), name, [group, table], () => undefined);
}

/** Refuses an edit that changed anything else, as it would where the table is written inline. */
function checked(
  before: string,
  after: string,
  name: string,
  [group, table]: [string, string],
  change: (old: JsonObject) => JsonObject | undefined,
): string {
  const split = (text: string) => {
    const { [group]: tables, ...others } = parseTomlFile(text, name);
    const { [table]: own, ...siblings } = objectOf(tables);
    return { own: own === undefined ? undefined : { ...objectOf(own) }, rest: [others, siblings] };
  };
  const old = split(before);
  try {
    if (isDeepStrictEqual(split(after), { own: change(old.own ?? {}), rest: old.rest })) return after;
  } catch {
    // Reported below, since the fault is not in the user's syntax.
  }
  throw unreadable(name, `${group} is written in a form that cannot be edited safely; use [${group}.NAME] tables`);
}

/** A file that had no last line break gets none. */
function endLike(before: string, after: string): string {
  return before === "" || before.endsWith("\n") ? after : after.replace(/\r?\n$/, "");
}

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
}

function tableOf(line: string): string | undefined {
  return /^\s*\[\[?([^\][,]+)\]/.exec(line)?.[1]?.replace(/["'\s]/g, "");
}

function layOut(value: unknown, eol: string): string {
  if (!Array.isArray(value)) return JSON.stringify(value);
  const items = value.map((item) => JSON.stringify(item));
  return items.length <= 6 ? `[${items.join(", ")}]` : `[${eol}${items.map((item) => `  ${item},${eol}`).join("")}]`;
}
