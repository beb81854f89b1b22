import { isDeepStrictEqual } from "node:util";
import type { JSONPath } from "jsonc-parser";
import type { HookCommand, Host } from "../hosts/host.js";
import { isObject, type JsonObject, listOf, objectOf } from "../json.js";
import { parseJsonFile, removeJson, setJson, unreadable } from "./edit-json.js";

/** Which set-up an entry belongs to. The hook is told, so that it handles an event once when there are several. */
export type Via = "project" | "global" | "plugin";

const hookArgs = ({ name }: Host, via: Via) => ["hook", name, ...(via === "project" ? [] : ["--via", via])];

/** A missing command would block every prompt in Gemini and deny every tool in Copilot, so each form ends well. */
function hookCommand(host: Host, via: Via, platform: NodeJS.Platform): HookCommand {
  const args = hookArgs(host, via).join(" ");
  const posix = `ccx ${args} || echo '{}'`;
  // PowerShell 5 has no `||`, and finds npm's ccx.ps1 first, which its default policy refuses.
  // cmd passes the last three words on, and the hook ignores them.
  const windows = `ccx.cmd ${args} ; exit 0`;
  const plain = `ccx ${args} ; exit 0`;
  if (platform !== "win32") return { posix, windows, local: posix, localWithCmd: posix };
  return { posix, windows, local: `Set-Alias ccx ccx.cmd ; ${plain}`, localWithCmd: plain };
}

/** An earlier release ran `ccx` bare in PowerShell. Elsewhere that does no harm, and a change would void Codex's trust. */
function renewForWindows(text: string, host: Host, command: HookCommand): string {
  const former = new RegExp(`("(command|commandWindows|powershell)":\\s*)"ccx hook ${host.name}; exit 0"`, "g");
  return text.replace(
    former,
    (_, label, key) => label + JSON.stringify(key === "command" ? command.local : command.windows),
  );
}

const isOwnScript = (text: string) => text.startsWith("// Written by ccx init");

export function hasHooks(text: string, name: string, { hooks }: Host): boolean {
  return "script" in hooks ? isOwnScript(text) : findHooks(parseJsonFile(text, name)).length > 0;
}

/** Where a hooks file runs CC, also by a command that the user wrote. */
function findHooks(config: JsonObject): { event: string; path: JSONPath }[] {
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

/** Appends the missing entries and renews an earlier release's. The others stay, which keeps the host's trust in them. */
export function addHooks(text: string, name: string, host: Host, via: Via, platform: NodeJS.Platform): string {
  const { hooks } = host;
  if ("script" in hooks) {
    if (text !== "" && !isOwnScript(text)) throw unreadable(name, "it is another plug-in, and needs a different name");
    const script = hooks.script(hookArgs(host, via));
    return text.replaceAll("\r", "") === script ? text : script;
  }
  const config = parseJsonFile(text, name);
  if (config.hooks !== undefined && !isObject(config.hooks)) throw unreadable(name, '"hooks" is not an object');
  const present = findHooks(config);
  const command = hookCommand(host, via, platform);
  let edited = platform === "win32" ? renewForWindows(text, host, command) : text;
  for (const [key, value] of Object.entries(hooks.header ?? {})) {
    if (!(key in config)) edited = setJson(edited, [key], value);
  }
  for (const [event, meaning] of Object.entries(host.events)) {
    const entries = objectOf(config.hooks)[event];
    if (entries !== undefined && !Array.isArray(entries)) throw unreadable(name, `"hooks.${event}" is not a list`);
    const path = present.find((found) => found.event === event)?.path;
    if (!path) edited = setJson(edited, ["hooks", event, -1], hooks.entry(command, meaning));
    // A matcher that also serves the user's own handlers is theirs.
    else if (
      path.length === 3 &&
      meaning.formerMatcher &&
      objectOf(entries?.[Number(path[2])]).matcher === meaning.formerMatcher
    ) {
      const place = [...path, "matcher"];
      edited = meaning.matcher ? setJson(edited, place, meaning.matcher) : removeJson(edited, place);
    }
  }
  return edited;
}

export function removeHooks(text: string, name: string, { hooks }: Host): string {
  if ("script" in hooks) return isOwnScript(text) ? "" : text;
  const found = findHooks(parseJsonFile(text, name));
  if (found.length === 0) return text;
  const edited = found.reduceRight((rest, { path }) => removeJson(rest, path), text);
  const onlyHeader = isDeepStrictEqual({ ...parseJsonFile(edited, name) }, hooks.header ?? {});
  return onlyHeader && !edited.includes("/") ? "" : edited;
}
