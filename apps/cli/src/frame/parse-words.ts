import { parseArgs } from "node:util";
import type { Flags } from "./flags.js";
import { didYouMean, usageError } from "./usage-error.js";

export interface Word {
  /** Its place in the command line. */
  index: number;
  value: string;
}

export interface ParsedWords {
  positionals: Word[];
  /** What was typed for each flag. */
  typed: Map<string, string[]>;
  /** Held back, so that `--help` and `--json` work in a command line that is wrong. */
  errors: Error[];
}

/** "- use tabs", "--force is banned" and "-5" are text, though they open like a flag. */
const isText = (word: string) => /^-(?:\d|[^=\s]*\s)/.test(word);

/** Sorts a command line into flags and positional words. */
export function parseWords(words: string[], flags: Flags): ParsedWords {
  const { tokens } = parseArgs({
    args: words.map((word) => (isText(word) ? "text" : word)),
    options: Object.fromEntries(
      Object.entries(flags).map(([name, { placeholder, short }]) => [
        name,
        { type: placeholder ? "string" : "boolean", ...(short && { short }) },
      ]),
    ),
    strict: false,
    tokens: true,
  });
  const parsed: ParsedWords = { positionals: [], typed: new Map(), errors: [] };
  const refuse = (message: string) => parsed.errors.push(usageError(message));
  for (const token of tokens) {
    const word = words[token.index] ?? "";
    if (token.kind === "positional") parsed.positionals.push({ index: token.index, value: word });
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (!flag) {
      const [spelled = ""] = word.split("=", 1);
      refuse(`Unknown flag ${spelled}.${didYouMean(spelled.replace(/^-+/, ""), Object.keys(flags), "--")}`);
    } else if (!flag.placeholder && value !== undefined) {
      refuse(`${rawName} takes no value.`);
    } else if (flag.placeholder && (value === undefined || (!inlineValue && /^-./.test(value)))) {
      refuse(`${rawName} needs a value: ${rawName} ${flag.placeholder}.`);
    } else {
      const typed = inlineValue === false ? words[token.index + 1] : value;
      parsed.typed.set(name, [...(parsed.typed.get(name) ?? []), typed ?? ""]);
    }
  }
  return parsed;
}

export function readFlags(flags: Flags, { typed }: ParsedWords): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(flags).map(([name, flag]) => [name, flag.read(typed.get(name) ?? [], `--${name}`)]),
  );
}

/** One value for each name, up to the first optional one that was left out. */
export function readArguments(names: readonly string[], { positionals }: ParsedWords) {
  const rest = positionals.map(({ value }) => value);
  const values: (string | string[])[] = [];
  for (const name of names) {
    if (rest.length > 0 && name === "[FILE...]") values.push(rest.splice(0));
    else if (rest.length > 0) values.push(rest.splice(0, name.includes("...") ? rest.length : 1).join(" "));
    else if (!name.startsWith("[")) throw usageError(`${name.replace("...", "")} is missing.`);
  }
  if (rest.length > 0) throw usageError(`Unexpected argument "${rest[0]}".`);
  return values;
}
