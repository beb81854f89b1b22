// Globs as .gitignore reads them, with braces, in any letter case.
import { homedir } from "node:os";
import { posix } from "node:path";
import { expand } from "brace-expansion";
import ignore from "ignore";

const MOST_EXPANSIONS = 1000;

/** One form for the paths of every system: `C:\shop` and Git Bash's `/c/shop` are the same. */
const portable = (path: string) =>
  path
    .normalize()
    .replaceAll("\\", "/")
    .replace(/^(?:\/\/\?\/)?([a-z]):(?:\/|$)/i, (_, drive) => `/${drive.toLowerCase()}/`);

/** A path from the root, with slashes: "" for the root, and `undefined` for what is outside it. */
export function pathInRoot(root: string, path: string, folder = "."): string | undefined {
  const top = posix.resolve(portable(root));
  const full = posix.resolve(top, portable(folder), portable(path.replace(/^~(?=[\\/]|$)/, homedir)));
  const [from, to] = /^[a-z]:/i.test(root) ? [top.toLowerCase(), full.toLowerCase()] : [top, full];
  return `${to}/`.startsWith(posix.join(from, "/")) ? full.slice(top.length).replace(/^\//, "") : undefined;
}

/** The lines of a .gitignore that mean what a glob does. */
function toLines(given: string, root: string): string[] {
  const typed = given
    .normalize()
    .trim()
    .replace(/^[“”‘’„«"'](.+)[“”‘’»"']$/, "$1");
  const sign = /^!(?!\([^/]*\))/.test(typed) ? "!" : "";
  // A backslash separates folders, unless it escapes a sign.
  let glob = typed.slice(sign.length);
  glob = glob.replace(glob.includes("/") ? /\\(?=[\w.])/g : /(?<!^)\\(?! )/g, "/");
  const inRoot = /^(?:[/~]|[a-z]:)/i.test(glob) ? pathInRoot(root, glob) : undefined;
  glob = (inRoot === undefined ? glob : `/${inRoot}`)
    .replace(/^\.(?:\/|$)/, "/")
    .replace(/^\/$/, "/**")
    .replace(/^#/, "\\#");
  // `@(a|b)` is a choice too. `!(a|b)` is anything but.
  const choices = (text: string) =>
    text.replace(
      /([?*@+]?)\(([^()/]*\|[^()/]*|(?<=[@+?]\()[^()/]+)\)/g,
      (_, kind, list) => `{${list.replaceAll("|", ",")},${/[?*]/.test(kind) ? "" : list.split("|")[0]}}`,
    );
  const [, before, excepted, after] = /^(.*)!\(([^()]+)\)(.*)$/.exec(glob) ?? [];
  if (excepted) return [`${before}*${after}`, `!${before}@(${excepted})${after}`].flatMap((it) => toLines(it, root));
  const anchor = /^[^/].*\/./.test(glob) ? "/" : "";
  return expand(choices(glob).replaceAll("\\", "\0"), { max: MOST_EXPANSIONS }).flatMap((expanded) => {
    const line = (/\/./.test(expanded) ? "" : anchor) + expanded.replaceAll("\0", "\\");
    // Routes are named like `[id]`, so brackets also stand for themselves.
    return [...new Set([line, line.replace(/(?<!\\)[[\]]/g, "\\$&")])].map((it) => sign + it);
  });
}

export interface PathMatcher {
  /** For a path from the root. One that may be a folder also meets the globs that end in a slash. */
  matches(path: string, mayBeFolder?: boolean): boolean;
  /** What the globs name outright, whether it exists or not. */
  named: string[];
}

export function pathMatcher(globs: readonly string[], root: string): PathMatcher {
  const lines = globs.flatMap((glob) => toLines(glob, root));
  const rules = (list: string[]) => ignore({ allowRelativePaths: true }).add(list);
  const all = rules(lines);
  const positive = lines.filter((line) => !line.startsWith("!"));
  // To git, `legacy/**` leaves the folder itself out. Nobody means that it may be removed.
  const folders = rules(
    positive.filter((line) => /.\/\*\*$/.test(line)).map((line) => line.replace(/^\/?(.*)\/\*\*$/, "/$1")),
  );
  return {
    matches(path, mayBeFolder) {
      if (path === "") return false;
      const { ignored, unignored } = all.test(path);
      if (ignored || unignored || !mayBeFolder) return ignored;
      const { ignored: asFolder, unignored: freed } = all.test(`${path}/`);
      return (
        asFolder || (!freed && folders.ignores(path) && !(path.includes("/") && folders.ignores(posix.dirname(path))))
      );
    },
    named: positive
      .filter((line) => /\/./.test(line))
      .map((line) => line.replace(/^\/|(?:^|\/)[^/]*(?:[*?]|(?<!\\)\[).*$|\/$/g, "").replaceAll("\\", ""))
      .filter((path) => path !== "" && !/[*?]/.test(path)),
  };
}

/** For paths that are absolute or from the root. */
export function coversAny(globs: readonly string[], paths: readonly string[], root: string): boolean {
  const { matches } = pathMatcher(globs, root);
  return paths.some((path) => matches(pathInRoot(root, path) ?? ""));
}
