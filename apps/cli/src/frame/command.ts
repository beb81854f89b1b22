import type { Screen } from "../terminal/screen.js";
import type { Flags, FlagValues } from "./flags.js";
import type { Invocation } from "./invocation.js";

/** `"ID"` is required and `"[ID]"` is not. `"TEXT..."` takes all remaining words, joined by spaces, and `"[FILE...]"` lists them. */
export type ArgumentValues<Names extends readonly string[]> = {
  [Index in keyof Names]: Names[Index] extends "[FILE...]"
    ? string[] | undefined
    : Names[Index] extends `[${string}]`
      ? string | undefined
      : string;
};

export interface Command<
  Names extends readonly string[] = readonly string[],
  F extends Flags = Flags,
  Result = unknown,
> {
  /** The first line goes in a group's list of commands. */
  about: string;
  args?: Names;
  flags?: F;
  examples: [string, ...string[]];
  /** What it returns is what `--json` prints. `undefined` prints nothing. */
  run(call: Invocation, args: ArgumentValues<Names>, flags: FlagValues<F>): Promise<Result>;
  /** The result for people; its strings come free of control codes. Without it, the result is printed as JSON. */
  show?(result: Result, screen: Screen, flags: FlagValues<F>, args: ArgumentValues<Names>): string | string[];
  /** Whether a result that is printed all the same ends in exit code 1, or the code that it ends in. */
  failed?(result: Result): boolean | number;
}

export interface Group {
  about: string;
  /** The first one runs when none is named. */
  commands: Record<string, Command>;
  /** The command that takes words which name no command. */
  otherwise?: string;
}

export function defineCommand<
  const Names extends readonly string[] = [],
  F extends Flags = Record<never, never>,
  Result = unknown,
>(command: Command<Names, F, Result>): Command {
  return command;
}
