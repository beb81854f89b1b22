import { createReadStream, statSync } from "node:fs";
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

/** The most that a command reads, in MiB. An export's is just under the longest string that Node can hold. */
const LIMITS = { text: 1, call: 8, export: 500 };
type Kind = keyof typeof LIMITS;

function tooLarge(file: string, kind: Kind): CcError {
  const fix = kind === "export" ? "Export and import one session at a time." : "Shorten or split it.";
  return new CcError("MESSAGE_TOO_LARGE", `${nameOf(file)} is over the limit of ${LIMITS[kind]} MiB. ${fix}`);
}

async function readBytes(call: Invocation, file: string, most: number): Promise<Buffer | undefined> {
  if (file !== STDIN && statSync(call.path(file)).size > most) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === STDIN ? call.shell.stdin : createReadStream(call.path(file))) {
    size += chunk.length;
    if (size > most) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readInput(call: Invocation, file: string, kind: Kind = "text"): Promise<string> {
  const limit = LIMITS[kind] * 2 ** 20;
  // PowerShell writes UTF-16, in which a text takes up to twice the bytes.
  const bytes = await readBytes(call, file, kind === "export" ? limit : 2 * limit + 8).catch((cause) => {
    const reason = REASONS[codeOf(cause) ?? ""] ?? messageOf(cause);
    throw new CcError("INVALID_INPUT", `Cannot read ${file}: ${reason}.`, { cause });
  });
  const text = bytes && decodeText(bytes, nameOf(file));
  if (text === undefined || Buffer.byteLength(text.trimEnd()) > limit) throw tooLarge(file, kind);
  return text;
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

export async function readJson(call: Invocation, file: string, kind: Kind = "call"): Promise<unknown> {
  return parseJson(await readInput(call, file, kind), nameOf(file));
}
