import { isDeepStrictEqual } from "node:util";
import type { Host } from "../hosts/host.js";
import { isObject, type JsonObject, listOf, objectOf } from "../json.js";
import { parseJsonFile, removeJson, setJson, unreadable } from "./edit-json.js";
import { addToTable, parseTomlFile, removeTable } from "./edit-toml.js";
import type { Via } from "./hook-entries.js";

/** A server's place in a config file: the key that lists servers, and its own name. */
export type ServerPlace = [key: string, name: string];

export const SERVER_NAME = "cc";

/** A server for all projects is told so, since it must keep out of those that never asked for it. */
export function serverEntry({ server: { entry } }: Host, via: Via): JsonObject {
  const key = "args" in entry ? "args" : "command";
  return via === "project" ? entry : { ...entry, [key]: [...listOf(entry[key]), "--global"] };
}

const isToml = (name: string) => name.endsWith(".toml");

/** The entry at that place, if it starts CC. */
export function findServer(text: string, name: string, place: ServerPlace): JsonObject | undefined {
  const entry = objectOf(entryAt(text, name, place));
  return /\b(?:ccx|cc-mcp)\b/.test([entry.command, ...listOf(entry.args)].join(" ")) ? entry : undefined;
}

/** Adds the entry, or the keys and variables that it lacks. What the user set stays, except the keys in `owned`. */
export function addServer(text: string, name: string, place: ServerPlace, entry: JsonObject, owned: string[] = []) {
  const present = findServer(text, name, place);
  if (!present && entryAt(text, name, place) !== undefined) {
    throw unreadable(name, `another server is already named "${place[1]}", and needs a different name`);
  }
  const missing = Object.entries(entry).filter(
    ([key, value]) => !present || !(key in present) || (owned.includes(key) && !isDeepStrictEqual(present[key], value)),
  );
  if (isToml(name)) return missing.length === 0 ? text : addToTable(text, name, place, Object.fromEntries(missing));
  if (!present) return setJson(text, place, entry);

  let edited = missing.reduce((sofar, [key, value]) => setJson(sofar, [...place, key], value), text);
  if (!isObject(present.env)) return edited;
  for (const [variable, value] of Object.entries(objectOf(entry.env))) {
    if (!(variable in present.env)) edited = setJson(edited, [...place, "env", variable], value);
  }
  return edited;
}

export function removeServer(text: string, name: string, place: ServerPlace): string {
  if (!findServer(text, name, place)) return text;
  const edited = isToml(name) ? removeTable(text, name, place) : removeJson(text, place);
  return ["", "{}"].includes(edited.trim()) ? "" : edited;
}

function entryAt(text: string, name: string, [key, server]: ServerPlace): unknown {
  const servers = (isToml(name) ? parseTomlFile : parseJsonFile)(text, name)[key];
  if (servers !== undefined && !isObject(servers)) throw unreadable(name, `"${key}" is not a table of servers`);
  return servers?.[server];
}
