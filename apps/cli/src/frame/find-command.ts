import { catalog } from "../commands/index.js";
import type { Command, Group } from "./command.js";
import { commonFlags } from "./flags.js";
import { parseWords } from "./parse-words.js";
import { closest, usageError } from "./usage-error.js";

export interface Found {
  /** Such as `["rule", "add"]`. */
  path: string[];
  command: Command;
  /** Set when the words name a group but none of its commands. */
  group?: Group;
  /** The command line without the command's name. */
  words: string[];
}

/** The verbs of other tools, and what they are here. */
const SYNONYMS = new Map([
  ["ls", "list"],
  ["get", "show"],
  ["create", "add"],
  ["new", "add"],
  ["edit", "update"],
  ["complete", "done"],
  ["rm", "remove"],
  ["delete", "remove"],
]);

/** Loads the command that `words` name, and no other. `undefined` when they name none. */
export async function findCommand(words: string[]): Promise<Found | undefined> {
  const { positionals } = parseWords(words, commonFlags);
  const [first, second] = positionals;
  if (!first) return undefined;
  const entry = catalog.find(({ name }) => name === first.value);
  if (!entry) throw unknownCommand(first.value, ["help", ...catalog.map(({ name }) => name)], "ccx");

  const { command: loaded } = await entry.load();
  const rest = words.toSpliced(first.index, 1);
  if (!("commands" in loaded)) return { path: [entry.name], command: loaded, words: rest };

  const verbs = Object.keys(loaded.commands);
  const resolve = (verb: string | undefined, others: string[]): Found | undefined => {
    const command = verb && verbs.includes(verb) ? loaded.commands[verb] : undefined;
    return command && { path: [entry.name, verb ?? ""], command, words: others };
  };
  // A word after a flag that is not common to all commands may be that flag's value.
  const named = second && parseWords(words.slice(0, second.index), commonFlags).errors.length === 0;
  const typed = second?.value ?? "";
  const found = second && resolve(SYNONYMS.get(typed) ?? typed, rest.toSpliced(second.index - 1, 1));
  if (found) return found;
  const slip = closest(typed, [...verbs, "list"]);
  const fallback = resolve(named ? (slip ? undefined : loaded.otherwise) : verbs[0], rest);
  if (fallback) return named ? fallback : { ...fallback, group: loaded };
  throw unknownCommand(typed, verbs, `ccx ${entry.name}`);
}

function unknownCommand(typed: string, known: string[], parent: string): Error {
  const guess = closest(typed, known);
  const advice = guess ? `Did you mean "${parent} ${guess}"?` : `Use one of: ${known.join(", ")}.`;
  return usageError(`Unknown command "${parent} ${typed}". ${advice}`);
}
