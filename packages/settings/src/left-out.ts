// The folders in which the user wants no CC, however it is set up.
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { readText, statOf } from "@cc/base/files";
import { findGit, findUp } from "./git-folder.js";

/** One folder a line. It lies in CC's home, so that the project itself shows no trace. */
export const leftOutFile = (home: string) => join(home, "left-out.txt");

/** The listed folder that this one is, lies in, or is a worktree of. */
export function leftOutBy(home: string, folder: string): string | undefined {
  const listed = readText(leftOutFile(home))
    ?.split(/\r\n?|\n/)
    .map((line) => line.trim().replace(/(?<=.)[\\/]$/, ""));
  if (!listed || !statOf(folder)) return undefined;
  const common = findGit(folder)?.common;
  const starts = [folder, realpathSync.native(folder), ...(common ? [realpathSync.native(dirname(common))] : [])];
  return starts.map((start) => findUp(start, (above) => listed.includes(above))).find(Boolean);
}
