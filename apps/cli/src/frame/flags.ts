import { didYouMean, usageError } from "./usage-error.js";

export interface Flag<Value> {
  help: string;
  /** Names the flag's value in the help. A flag without one is a switch. */
  placeholder?: string;
  short?: string;
  choices?: readonly string[];
  /** Makes the value from what was typed for it: one word for each time that the flag was given. */
  read(words: string[], name: string): Value;
}

export type Flags = Record<string, Flag<unknown>>;
export type FlagValues<F extends Flags> = { [Name in keyof F]: ReturnType<F[Name]["read"]> };

export function toggle(help: string, short?: string): Flag<boolean> {
  return { help, short, read: (words) => words.length > 0 };
}

export function text(placeholder: string, help: string): Flag<string | undefined> {
  return { help, placeholder, read: (words) => words.at(-1) };
}

/** A flag that may be repeated. */
export function texts(placeholder: string, help: string): Flag<string[]> {
  return { help: `${help} Repeat it for more.`, placeholder, read: (words) => words };
}

/** A list of names or ids, which hold no commas. */
export function names(placeholder: string, help: string): Flag<string[]> {
  return {
    help: `${help} Repeat it, or use commas.`,
    placeholder,
    read: (words) => words.flatMap((word) => word.split(",").map((name) => name.trim())).filter(Boolean),
  };
}

export function integer(help: string, min = 0, max = Number.MAX_SAFE_INTEGER): Flag<number | undefined> {
  const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
  return parsed({ help, placeholder: "N" }, (word, name) => {
    const value = /^\d+$/.test(word.trim()) ? Number(word) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw usageError(`${name} takes a whole number, ${range}, not "${word}".`);
  });
}

export function choice<const Choice extends string>(
  placeholder: string,
  choices: readonly Choice[],
  help: string,
): Flag<Choice | undefined> {
  return parsed({ help, placeholder, choices }, (word, name) => pick(word, choices, name));
}

/** The flag for one of the library's arguments that has a range or choices. */
export function flagOf<const A extends { min: number; max?: number } | { choices: readonly string[] }>(
  argument: A,
  help: string,
  placeholder = "N",
): Flag<(A extends { choices: readonly (infer Choice)[] } ? Choice : number) | undefined> {
  const flag =
    "choices" in argument ? choice(placeholder, argument.choices, help) : integer(help, argument.min, argument.max);
  return flag as Flag<never>;
}

/** The choice that `word` spells, in any letter case and with `-` or `_`. */
export function pick<const Choice extends string>(word: string, choices: readonly Choice[], name: string): Choice {
  const fold = (spelling: string) => spelling.trim().toLowerCase().replaceAll("_", "-");
  const found = choices.find((candidate) => fold(candidate) === fold(word));
  if (found) return found;
  throw usageError(`${name} is one of ${choices.join(", ")}; not "${word}".${didYouMean(word, choices)}`);
}

function parsed<Value>(
  flag: Omit<Flag<Value>, "read">,
  parse: (word: string, name: string) => Value,
): Flag<Value | undefined> {
  return { ...flag, read: (words, name) => words.map((word) => parse(word, name)).at(-1) };
}

/** Every command takes these, before or after its name. */
export const commonFlags = {
  json: toggle("Print the result as JSON."),
  root: text("DIR", "The project's folder. Default: the nearest one with context/context.yaml or .git."),
  "env-file": text("FILE", "Read settings from this file of NAME=value lines."),
  help: toggle("Show help and an example.", "h"),
};
