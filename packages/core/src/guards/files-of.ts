// The project's files that a tool call touches.
import { join } from "node:path";
import { statOf } from "@cc/base/files";
import { findWrites } from "./find-writes.js";
import { pathInRoot } from "./match-paths.js";
import type { Action } from "./programs.js";
import { pathFrom, readScript } from "./read-script.js";

const MOST_WORDS = 500;

/** From the root. Some hosts read only through the shell, so a file that a command names counts as read. */
export function filesOf({ paths = [], command, shell, cwd }: Action, root: string) {
  const commands = command ? readScript(command, shell) : [];
  const inRoot = (given: string[]) => given.flatMap((path) => pathInRoot(root, path, cwd) || []);
  const look = (path: string) => {
    const place = pathInRoot(root, path, cwd);
    const stat = place === undefined ? undefined : statOf(join(root, place));
    return stat && (stat.isDirectory() ? "folder" : "file");
  };
  const named = commands.flatMap(({ words, start, folder }) =>
    words.slice(start + 1).map((it) => pathFrom(folder, it)),
  );
  return {
    written: inRoot([...paths, ...findWrites(commands, look).map(({ path }) => path)]),
    read: inRoot(named.slice(0, MOST_WORDS).filter((path) => /\/.*\*/.test(path) || look(path) === "file")),
  };
}
