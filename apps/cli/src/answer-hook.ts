import { writeSync } from "node:fs";
import { runHook } from "@cc/hosts/hook";
import { thisProgram } from "./input/this-program.js";

/** Answers one hook call and ends the process with 0. Any other code would block the host, so no word is refused. */
export async function answerHook(words: string[]): Promise<never> {
  try {
    const { host, via, flags } = readWords(words);
    if (host === undefined) writeSync(2, 'ccx: HOST is missing. See "ccx hook --help".\n');
    else
      writeAll(await runHook({ host, via, self: thisProgram, world: { env: process.env, cwd: process.cwd(), flags } }));
  } catch {
    // The host has gone, or the working folder has. There is nobody left to answer.
  }
  process.exit(0);
}

function readWords(words: string[]) {
  const flags: { root?: string; envFile?: string } = {};
  let host: string | undefined;
  let via: string | undefined;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    const [, name, inline] = /^--(root|env-file|via)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === "via") via = inline ?? words[++at];
    else if (name) flags[name === "root" ? "root" : "envFile"] = inline ?? words[++at];
    else if (!word.startsWith("-")) host ??= word;
  }
  return { host, via, flags };
}

/** Bypasses `process.stdout`, which is slow to set up. A pipe may take only a part of a write. */
function writeAll(reply: string): void {
  const bytes = Buffer.from(reply);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
}
