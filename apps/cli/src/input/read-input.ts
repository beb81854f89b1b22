import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { codeOf, decodeText, messageOf } from "@cc/base";
import { CcError } from "@cc/core";
import type { Invocation } from "../frame/invocation.js";
import { usageError } from "../frame/usage-error.js";

/** Stands for standard input, in place of a file or a text. */
export const STDIN = "-";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

const nameOf = (file: string) => (file === STDIN ? "Standard input" : file);

export async function readInput(call: Invocation, file: string): Promise<string> {
  const bytes = await (file === STDIN ? buffer(call.shell.stdin) : readFile(call.path(file))).catch((cause) => {
    const reason = REASONS[codeOf(cause) ?? ""] ?? messageOf(cause);
    throw new CcError("INVALID_INPUT", `Cannot read ${file}: ${reason}.`, { cause });
  });
  return decodeText(bytes, nameOf(file));
}

/** The text that was typed, or else the one that is piped in. */
export async function textOrStdin(call: Invocation, typed: string | undefined): Promise<string> {
  if (typed !== undefined && typed !== STDIN) return typed;
  const piped = typed === undefined && call.shell.stdin.isTTY ? "" : await readInput(call, STDIN);
  if (typed === undefined && piped === "") throw usageError("TEXT is missing. Give it as an argument, or pipe it in.");
  return piped.trimEnd();
}

export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new CcError("INVALID_JSON", `${name} is not valid JSON: ${messageOf(cause)}.`, { cause });
  }
}

export async function readJson(call: Invocation, file: string): Promise<unknown> {
  return parseJson(await readInput(call, file), nameOf(file));
}
