import { codeOf, messageOf } from "@cc/base";
import { CcError } from "@cc/core";
import { toJson, withoutControls } from "../terminal/sanitize.js";
import { createScreen } from "../terminal/screen.js";
import { version } from "../version.js";
import { type Found, findCommand } from "./find-command.js";
import { commonFlags } from "./flags.js";
import { commandHelp, groupHelp, mainHelp, usageOf } from "./help.js";
import { Invocation } from "./invocation.js";
import { parseWords, readArguments, readFlags } from "./parse-words.js";
import type { Shell } from "./shell.js";
import { INVALID_USAGE } from "./usage-error.js";

/** Runs one command line, and returns its exit code: 0 fine, 1 failed, 2 wrong usage, or a command's own. */
export async function run(commandLine: string[], shell: Shell): Promise<number> {
  const words = commandLine[0] === "help" ? [...commandLine.slice(1), "--help"] : commandLine;
  let found: Found | undefined;
  try {
    found = await findCommand(words);
    return found ? await runCommand(found, shell) : introduce(words, shell);
  } catch (error) {
    const wrongUsage = codeOf(error) === INVALID_USAGE;
    const asJson = parseWords(words, commonFlags).typed.has("json");
    print(shell.stderr, asJson ? errorAsJson(error) : errorAsText(error, wrongUsage, found));
    return wrongUsage ? 2 : 1;
  }
}

function introduce(words: string[], shell: Shell): number {
  const { typed, errors } = parseWords(words, { ...commonFlags, version: { ...commonFlags.help, short: "v" } });
  if (errors[0]) throw errors[0];
  if (typed.has("version")) print(shell.stdout, typed.has("json") ? toJson({ version }) : version);
  else print(shell.stdout, mainHelp(createScreen(shell.stdout, shell.env)));
  return 0;
}

async function runCommand({ path, command, group, words }: Found, shell: Shell): Promise<number> {
  const screen = createScreen(shell.stdout, shell.env);
  const parsed = parseWords(words, { ...command.flags, ...commonFlags });
  if (parsed.typed.has("help")) {
    print(shell.stdout, group ? groupHelp(path[0] ?? "", group, screen) : commandHelp(path, command, screen));
    return 0;
  }
  if (parsed.errors[0]) throw parsed.errors[0];
  const args = readArguments(command.args ?? [], parsed) as string[];
  const flags = readFlags(command.flags ?? {}, parsed);
  const last = (name: string) => parsed.typed.get(name)?.at(-1);
  const call = new Invocation(shell, { root: last("root"), envFile: last("env-file"), json: parsed.typed.has("json") });

  const result = await command.run(call, args, flags).finally(() => call.close());
  if (result === undefined) return 0;
  const shown = call.json
    ? undefined
    : command.show?.(withoutControls(result), screen, withoutControls(flags), withoutControls(args));
  print(shell.stdout, shown ?? toJson(result));
  if (call.fault) throw call.fault;
  return Number(command.failed?.(result) ?? 0);
}

function print(output: Shell["stdout"], lines: string | string[]): void {
  const text = [lines].flat().join("\n").trimEnd();
  if (text) output.write(`${text}\n`);
}

function errorAsJson(error: unknown): string {
  return toJson({ error: messageOf(error), error_code: codeOf(error) ?? "INTERNAL_ERROR" });
}

function errorAsText(error: unknown, wrongUsage: boolean, found: Found | undefined): string[] {
  // An error without a code is a bug in CC, and its stack is what a report needs.
  const isBug = error instanceof Error && !(error instanceof CcError) && !codeOf(error);
  const lines = [`ccx: ${withoutControls((isBug && error.stack) || messageOf(error))}`];
  if (wrongUsage && found) lines.push(`Usage: ${usageOf(found.path, found.command)} [flags]`);
  if (wrongUsage) lines.push(`See "${["ccx", ...(found?.path ?? [])].join(" ")} --help".`);
  return lines;
}
