import { isDeepStrictEqual } from "node:util";
import type { JSONPath } from "jsonc-parser";
import type { HookCommand, Host } from "../hosts/host.js";
import { isObject, type JsonObject, listOf, objectOf } from "../json.js";
import { parseJsonFile, removeJson, setJson, unreadable } from "./edit-json.js";

/** A missing command would block every prompt in Gemini and deny every tool in Copilot, so each form ends well. */
function hookCommand({ name }: Host, platform: NodeJS.Platform): HookCommand {
  const posix = `ccx hook ${name} || echo '{}'`;
  // Windows PowerShell 5 has no `||`. This form also runs in sh.
  const powershell = `ccx hook ${name}; exit 0`;
  return { posix, powershell, local: platform === "win32" ? powershell : posix };
}

/** Where a hooks file runs CC, also by a command that the user wrote. */
export function findHooks(config: JsonObject): { event: string; path: JSONPath }[] {
  const runsCc = (handler: unknown) => /\bccx(?:\.\w+)?["']? hook\b/.test(String(objectOf(handler).command));
  return Object.entries(objectOf(config.hooks)).flatMap(([event, entries]) =>
    listOf(entries).flatMap((entry, index) => {
      const path = ["hooks", event, index];
      const handlers = listOf(objectOf(entry).hooks);
      if (runsCc(entry) || (handlers.length > 0 && handlers.every(runsCc))) return { event, path };
      return handlers.flatMap((handler, inner) => (runsCc(handler) ? { event, path: [...path, "hooks", inner] } : []));
    }),
  );
}

/** Appends the missing entries. Those that are there stay as they are, which keeps the host's trust in them. */
export function addHooks(text: string, name: string, host: Host, platform: NodeJS.Platform): string {
  const config = parseJsonFile(text, name);
  if (config.hooks !== undefined && !isObject(config.hooks)) throw unreadable(name, '"hooks" is not an object');
  const present = new Set(findHooks(config).map(({ event }) => event));
  let edited = text;
  for (const [key, value] of Object.entries(host.hooks.header ?? {})) {
    if (!(key in config)) edited = setJson(edited, [key], value);
  }
  for (const [event, meaning] of Object.entries(host.events)) {
    if (present.has(event)) continue;
    const entries = objectOf(config.hooks)[event];
    if (entries !== undefined && !Array.isArray(entries)) throw unreadable(name, `"hooks.${event}" is not a list`);
    edited = setJson(edited, ["hooks", event, -1], host.hooks.entry(hookCommand(host, platform), meaning));
  }
  return edited;
}

export function removeHooks(text: string, name: string, host: Host): string {
  const found = findHooks(parseJsonFile(text, name));
  if (found.length === 0) return text;
  const edited = found.reduceRight((rest, { path }) => removeJson(rest, path), text);
  const onlyHeader = isDeepStrictEqual({ ...parseJsonFile(edited, name) }, host.hooks.header ?? {});
  return onlyHeader && !edited.includes("/") ? "" : edited;
}
