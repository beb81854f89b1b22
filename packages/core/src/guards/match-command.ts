// Whether a command line runs what a pattern names.
import { isPowerShell, toPosix } from "./powershell.js";
import { type Command, inputOf, programOf } from "./programs.js";
import { type Arguments, readArguments } from "./read-arguments.js";
import { readScript } from "./read-script.js";

/** Their words are only text. */
const PRINTS =
  /^(?:echo|printf|[ef]?grep|rg|ag|ack|man|tldr|help|which|whereis|type|command|write-(?:host|output)|select-string|findstr)$/;
/** No command follows these: their words are files, or names of packages. */
const RUNS_NOTHING =
  /^(?:git|gh|cd|ls|cat|less|head|tail|wc|diff|sed|awk|jq|test|\[|rm|cp|mv|mkdir|touch|tee|install|uninstall|add|remove|search|info|view|why)$/;
/** Their quoted text and their input are statements that they run. */
const RUNS_STATEMENTS =
  /^(?:psql|pgcli|mysql|mariadb|sqlite3?|duckdb|sqlcmd|sqlplus|mongo|mongosh|redis-cli|clickhouse(?:-client)?|cqlsh|bq|snowsql|wrangler|prisma|turso)$/;
const MOST_STARTS = 32;

/** `*` stands for any text. No backtracking: each piece takes its first place after the one before. */
function matchesWord(wanted: string, given: string): boolean {
  const [pattern = "", word = ""] = [wanted, given].map((it) =>
    it
      .toLowerCase()
      .replaceAll("\\", "/")
      .replace(/^\.\/(?=.)|(?<=.)[/;]$/g, ""),
  );
  if (!pattern.includes("*")) return word === pattern || word.startsWith(`${pattern}=`);
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop() ?? "";
  let at = word.startsWith(first) ? first.length : -1;
  for (const piece of pieces) at = at < 0 || !word.includes(piece, at) ? -1 : word.indexOf(piece, at) + piece.length;
  return at >= 0 && word.length - last.length >= at && word.endsWith(last);
}

function inOrder<A, B>(wanted: readonly A[], given: readonly B[], matches: (a: A, b: B) => boolean): boolean {
  let next = 0;
  for (const item of given) {
    const sought = wanted[next];
    if (sought !== undefined && matches(sought, item)) next++;
  }
  return next === wanted.length;
}

/** A refspec says with a sign what a flag would: `+main` forces and `:main` deletes. It also names its branch. */
function spellOutRefspecs(read: Arguments): Arguments {
  if (read.program !== "git push") return read;
  const flags = [...read.flags];
  const operands = read.operands.flatMap((refspec) => {
    if (/^[+:]./.test(refspec)) flags.push([refspec.startsWith("+") ? "--force" : "--delete", ""]);
    return [refspec, refspec.replace(/^\+|^.*:/, "").replace(/^refs\/heads\//, "")];
  });
  return { ...read, flags, operands };
}

/** Flags may stand anywhere. Operands keep their order, with others between them or not. */
function matchesArguments(wanted: Arguments, read: Arguments): boolean {
  const given = spellOutRefspecs(read);
  // Where CC does not know which flags take a value, `--env prod` and `--env=prod` must read alike.
  const values = given.flags.flatMap(([flag, value]) => (value && flag !== "--message" ? value : []));
  const letters = given.flags.flatMap(([flag]) => (/^-[a-z]{1,5}$/i.test(flag) ? [...flag] : []));
  const hasFlags = wanted.flags.every(([name, value]) => {
    if (/^-[a-z]{1,4}$/i.test(name) && !value) return [...name].every((letter) => letters.includes(letter));
    return given.flags.some(
      ([flag, its]) =>
        matchesWord(name, flag) && (!value || (its ? [its] : given.operands).some((it) => matchesWord(value, it))),
    );
  });
  const operands = wanted.operands.filter((word) => !values.some((value) => matchesWord(word, value)));
  return hasFlags && inOrder(operands, given.operands, matchesWord);
}

const isProgram = (wanted: string, word: string) =>
  matchesWord(wanted, word) ||
  matchesWord(wanted, programOf(word)) ||
  (/^\.?\/./.test(wanted) && word.endsWith(wanted.replace(/^\./, "")));

/** A pattern's words against a command's, both from their program on. */
function matchesFrom(pattern: string[], words: string[]): boolean {
  const [wanted, given] = [readArguments(pattern), readArguments(words)];
  const [, subcommand] = wanted.program.split(" ");
  return (!subcommand || matchesWord(wanted.program, given.program)) && matchesArguments(wanted, given);
}

/** Remove-Item is rm. The other cmdlets are only like their POSIX commands. */
function withRm(words: string[]): string[] {
  const posix = isPowerShell(words) ? toPosix(words) : words;
  return posix[0] === "rm" ? posix : words;
}

function matchesWords(pattern: string[], words: string[], start: number): boolean {
  const [first, ...rest] = pattern;
  if (first === undefined) return true;
  const program = programOf(words[start]);
  // A flag, a file or a wildcard may stand in any command.
  if (/^-|[.*]/.test(first) && !PRINTS.test(program) && !/\.(?:sh|py|ps1|[cm]?js)$/.test(first)) {
    const read = readArguments(words.slice(start));
    if (
      !/^git (?:grep|log)$/.test(read.program) &&
      matchesArguments(readArguments([read.program.split(" "), pattern].flat()), read)
    )
      return true;
  }
  // Any program may run its words, as `npx`, `uv run` and `docker exec` do.
  for (let at = 0, tried = 0; at < words.length && tried < MOST_STARTS; at++) {
    const word = words[at] ?? "";
    if (!/\s/.test(word) && isProgram(first, word)) {
      tried++;
      if (
        at < start
          ? matchesWords(rest, words.slice(at + 1), start - at - 1) || matchesFrom(pattern, words.slice(at))
          : matchesFrom(pattern, words.slice(at))
      )
        return true;
    }
    const name = programOf(word);
    if (at < start || !(PRINTS.test(name) || RUNS_NOTHING.test(name))) continue;
    // `push --force` means git's.
    return name === "git" && rest.length > 0 && matchesFrom(["git", ...pattern], words.slice(at));
  }
  return false;
}

function matchesOne(pattern: Command, command: Command): boolean {
  const wanted = withRm(pattern.words).filter((word) => word !== "*");
  if (!pattern.outputs.every((file) => command.outputs.some((it) => matchesWord(file, it)))) return false;
  if (pattern.source && !command.source) return false;
  const { words, start } = command;
  if (matchesWords(wanted, withRm(words), start)) return true;
  if (PRINTS.test(programOf(words[start])) || !words.some((word) => RUNS_STATEMENTS.test(programOf(word))))
    return false;
  const split = (texts: string[]) => texts.flatMap((text) => text.split(/[\s;()]+|(?<=^--\w+)=/)).filter(Boolean);
  return inOrder(split(wanted), split([...words, inputOf(command) ?? ""]), isProgram);
}

/** Whether some of a line's commands are those of the pattern, in its order. */
export function matchesCommands(pattern: string, commands: readonly Command[]): boolean {
  const wanted = readScript(pattern.trim().replace(/^[“‘](.*)[”’]$/, "$1"));
  return wanted.length > 0 && inOrder(wanted, commands, matchesOne);
}
