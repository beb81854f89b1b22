// The files that commands plainly change. What a script or another program does stays unseen.
import { posix } from "node:path";
import { type Command, programOf } from "./programs.js";
import { type Arguments, hasFlag, readArguments, valuesOf } from "./read-arguments.js";
import { pathFrom } from "./read-script.js";

export interface Write {
  /** It may hold a shell's wildcards. */
  path: string;
  /** What is inside it changes too. */
  deep?: boolean;
}

/** What is at a path, as the command would write it. */
type Look = (path: string) => "file" | "folder" | undefined;

const each = (paths: string[], deep = false): Write[] => paths.map((path) => ({ path, deep }));

/** Where `cp`, `mv` and their like put their sources. */
function destinations(read: Arguments, look: Look, deep: boolean): { sources: string[]; targets: Write[] } {
  const [folder] = valuesOf(read, "target-directory");
  const sources = folder ? read.operands : read.operands.slice(0, -1);
  const target = folder ?? read.operands.at(-1) ?? "";
  const isFolder = folder || sources.length > 1 || /[\\/]$/.test(target) || look(target) === "folder";
  const targets = sources.map((source) => {
    const contentsOnly = read.program === "rsync" && source.endsWith("/");
    const name =
      isFolder && !contentsOnly && !hasFlag(read, "no-target-directory")
        ? posix.basename(source.replaceAll("\\", "/"))
        : ".";
    // With a wildcard, only the source knows which files arrive.
    const path = `${target}/${name}`;
    return {
      path,
      deep: deep && look(source) !== "file" && ((name !== "." && !name.includes("*")) || hasFlag(read, "delete")),
    };
  });
  return { sources, targets };
}

function gitWrites(read: Arguments, look: Look): Write[] {
  const { program, operands, dashes } = read;
  if (hasFlag(read, "dry-run") || hasFlag(read, "cached")) return [];
  // In git's patterns a wildcard also crosses folders.
  const pathspecs = (paths: string[]) =>
    each(
      paths.map((path) => path.replace(/(^|\/)\*(?=[^/*]+$)/, "$1**/*")),
      true,
    );
  switch (program) {
    case "git restore":
      return hasFlag(read, "staged") && !hasFlag(read, "worktree") ? [] : pathspecs(operands);
    case "git checkout":
      if (dashes !== undefined) return pathspecs(operands.slice(dashes));
      // The first operand may be a branch.
      return hasFlag(read, "branch")
        ? []
        : pathspecs(operands.filter((it, at) => at > 0 || look(it) || /^\.|\.[a-z]\w*$/.test(it)));
    case "git stash":
      return dashes === undefined ? [] : pathspecs(operands.slice(dashes));
    case "git rm":
    case "git clean":
      return pathspecs(operands);
    default:
      return [];
  }
}

/** What `find` or `ls` lists, for a command that then changes it. */
function listed([program, ...args]: string[]): Write[] {
  if (programOf(program) !== "find") {
    const read = readArguments([program ?? "", ...args]);
    if (/^(?:ls|dir|git ls-files)$/.test(read.program))
      return read.operands.map((path) => ({ path, deep: !path.includes("*") }));
    return /^(?:grep|rg)$/.test(read.program) ? each(read.operands.slice(1)) : [];
  }
  const firstTest = args.findIndex((arg) => /^[-(!]/.test(arg));
  const given = firstTest < 0 ? args : args.slice(0, firstTest);
  const folders = given.length > 0 ? given : ["."];
  const names = args.filter((_, at) => /^-i?name$/.test(args[at - 1] ?? ""));
  const narrowed = args.some((arg) =>
    /^(?:!|-(?:not|prune|i?path|regex|[amc](?:time|min)|newer|empty|size|maxdepth))$/.test(arg),
  );
  if (narrowed || names.length === 0) return each(folders, !narrowed);
  return each(
    folders.flatMap((folder) => names.map((name) => `${folder}/**/${name}`)),
    true,
  );
}

function writesOf(words: string[], look: Look): Write[] {
  const read = readArguments(words);
  const { program, operands } = read;
  const recursive = hasFlag(read, "recursive");
  const inFolder = (writes: Write[]) =>
    writes.map((it) => ({ ...it, path: [...read.folders, it.path].reduce(pathFrom) }));
  if (/^(?:rm|rmdir|unlink|touch|mkdir|tee|truncate|shred|sponge)$/.test(program)) return each(operands, recursive);
  if (/^(?:rimraf|trash)$/.test(program)) return each(operands, true);
  if (/^ch(?:mod|own|grp)$/.test(program)) return each(operands.slice(operands.length > 1 ? 1 : 0), recursive);
  if (/^(?:cp|ln|install|rsync|scp)$/.test(program))
    return hasFlag(read, "dry-run") ? [] : destinations(read, look, recursive).targets;
  if (/^(?:git )?mv$/.test(program)) {
    const { sources, targets } = destinations(read, look, true);
    return inFolder([...each(sources, true), ...targets]);
  }
  if (program.startsWith("git ")) return inFolder(gitWrites(read, look));
  if (/^(?:sed|perl)$/.test(program) && hasFlag(read, "in-place")) {
    // Unless a flag gives the script, it is the first operand. BSD sed has an empty one before it.
    return each(operands.filter(Boolean).slice(hasFlag(read, "expression") || hasFlag(read, "file") ? 0 : 1));
  }
  if (/^(?:curl|wget|sort|unzip)$/.test(program))
    return each([...valuesOf(read, "output"), ...valuesOf(read, "directory")]);
  if (program === "tar")
    return each(valuesOf(read, hasFlag(read, "create") ? "file" : hasFlag(read, "extract") ? "directory" : ""));
  if (program === "patch") return each(operands.slice(0, 1));
  if (program === "dd") return each(operands.filter((it) => it.startsWith("of=")).map((it) => it.slice(3)));
  if (/^(?:prettier|eslint|biome|ruff)$/.test(program))
    return hasFlag(read, "write") || hasFlag(read, "fix") ? each(operands) : [];
  if (program !== "find") return [];
  const run = words.findIndex((word) => /^-(?:exec|execdir|ok)$/.test(word));
  const inner =
    run < 0
      ? []
      : writesOf(
          words.slice(run + 1).filter((word) => !/^[;+]$/.test(word)),
          look,
        );
  const found =
    words.includes("-delete") || inner.some(({ path }) => path === "{}")
      ? listed(words.slice(0, run < 0 ? undefined : run))
      : [];
  return [...found, ...inner];
}

/** Stands for the files that come through a pipe. */
const PIPED = "{}";

export function findWrites(commands: readonly Command[], look: Look): Write[] {
  return commands.flatMap(({ words, start, outputs, folder, source }) => {
    const own = words.slice(start);
    const takesPiped = words.slice(0, start).includes("xargs") || /^(?:remove-item|ri|del)$/i.test(own[0] ?? "");
    const writes = writesOf(source && takesPiped && !own.includes(PIPED) ? [...own, PIPED] : own, (path) =>
      look(pathFrom(folder, path)),
    );
    return [...each(outputs), ...writes]
      .flatMap((write) => (write.path === PIPED ? listed(source?.words.slice(source.start) ?? []) : write))
      .filter(({ path }) => !/^(?:$|\$null$|nul$)/i.test(path) && !path.includes(PIPED))
      .map((write) => ({ ...write, path: pathFrom(folder, write.path) }));
  });
}
