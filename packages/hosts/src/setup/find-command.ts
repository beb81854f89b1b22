import { realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { readText, statOf } from "@cc/base/files";
import { findUp } from "@cc/settings";
import { objectOf, parseJson } from "../json.js";
import type { Site } from "./site.js";

/** Where a host would find a command. Folders that npm adds for the length of one script do not count. */
export function findCommand(
  command: string,
  { world, platform }: Pick<Site, "world" | "platform">,
): string | undefined {
  const endings = platform === "win32" ? [".cmd", ".exe", ".ps1"] : [""];
  return (world.env.PATH ?? world.env.Path ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !(world.env.npm_execpath && /node_modules[\\/]\.bin/.test(folder)))
    .flatMap((folder) => endings.map((ending) => join(folder, command + ending)))
    .find((path) => statOf(path)?.isFile());
}

/** The script that is running, past any link to it. */
export function ownScript({ self }: Site): string {
  return statOf(self.script) ? realpathSync(self.script) : self.script;
}

/** The command that puts this copy of CC on the PATH. */
export function installCommand(site: Site): string {
  const isPackage = (folder: string) =>
    objectOf(parseJson(readText(join(folder, "package.json")) ?? "")).name === "cc-context";
  const folder = findUp(dirname(ownScript(site)), isPackage) ?? "PATH_TO_CC";
  return `npm install --global ${/\s/.test(folder) ? `"${folder}"` : folder}`;
}
