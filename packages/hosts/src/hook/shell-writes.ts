import { basename, isAbsolute, join } from "node:path";

/** A quoted or bare piece of a word, a run of blanks, a redirection or a separator. */
const TOKEN =
  /'([^']*)'?|"([^"\\]*(?:\\[\s\S][^"\\]*){0,1000})"?|\\([\s\S]?)|([^\s'"\\;&|<>()]+)|([^\S\n]+)|(>>?[|&]?|<<?<?-?|[;&|()\n])/g;
const PREFIX = /^(?:sudo|env|command|time|nohup|then|do|else|\{|!|\w+=.*)$/s;
const CHANGES_EVERY_OPERAND = /^(?:rm|rmdir|unlink|mv|touch|mkdir|tee|truncate|shred|del|remove-item|move-item)$/i;
const MAX_FILES = 1000;

interface SimpleCommand {
  words: string[];
  outputs: string[];
}

/**
 * The files that a shell command plainly writes or deletes, relative to where it starts.
 * It knows redirections and the common file tools. What a script or another program does stays unseen.
 */
export function shellWrites(command: string): string[] {
  const files: string[] = [];
  let folder = ".";
  const place = (path: string) => (isAbsolute(path) ? path : join(folder, path));
  for (const { words, outputs } of simpleCommands(withoutHereDocuments(command))) {
    const [program = "", ...args] = words.slice(
      Math.max(
        0,
        words.findIndex((word) => !PREFIX.test(word)),
      ),
    );
    if (program === "cd" && args[0] && folder.length < 4096) folder = place(args[0]);
    for (const file of [...outputs, ...changedOperands(basename(program), args)]) {
      if (files.length < MAX_FILES && file !== "" && !file.startsWith("/dev/")) files.push(place(file));
    }
  }
  return files;
}

function changedOperands(program: string, args: string[]): string[] {
  const operands = args.filter((arg) => !arg.startsWith("-"));
  if (CHANGES_EVERY_OPERAND.test(program)) return operands;
  if (/^(?:cp|ln|rsync|copy-item)$/i.test(program)) return operands.slice(1).slice(-1);
  if (program === "git") return /^(?:rm|mv)$/.test(operands[0] ?? "") ? operands.slice(1) : [];
  const inPlace = /^(?:sed|perl)$/.test(program) && args.some((arg) => /^(?:-[a-zA-Z]{0,3}i|--in-place)/.test(arg));
  // The first operand is the script. BSD sed has an empty one before it.
  return inPlace ? operands.filter((operand) => operand !== "").slice(1) : [];
}

function* simpleCommands(script: string): Generator<SimpleCommand> {
  let current: SimpleCommand = { words: [], outputs: [] };
  let word: string | undefined;
  let redirection = "";
  for (const [, single, double, escaped, bare, , operator] of `${script}\n`.matchAll(TOKEN)) {
    const piece = single ?? double ?? escaped ?? bare;
    if (piece !== undefined) {
      if (escaped !== "\n") word = (word ?? "") + piece;
      continue;
    }
    if (word !== undefined) {
      const isDescriptor = operator?.startsWith(">") && /^\d$/.test(word);
      if (/^>>?\|?$/.test(redirection)) current.outputs.push(word);
      else if (redirection === "" && !isDescriptor) current.words.push(word);
      [word, redirection] = [undefined, ""];
    }
    if (operator === undefined) continue;
    redirection = /^[<>]/.test(operator) ? operator : "";
    if (redirection) continue;
    yield current;
    current = { words: [], outputs: [] };
  }
}

/** The lines of a here-document are data, and so are comments. */
function withoutHereDocuments(script: string): string {
  let end: string | undefined;
  const lines = script.split("\n").filter((line) => {
    if (end === undefined) {
      end = /(?<!<)<<-? ?['"]?([A-Za-z_]\w{0,60})/.exec(line)?.[1];
      return !line.trimStart().startsWith("#");
    }
    if (line.trim() === end) end = undefined;
    return false;
  });
  return lines.join("\n");
}
