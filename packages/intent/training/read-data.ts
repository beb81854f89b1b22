import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { INTENTS } from "../src/model/model.js";
import type { Span } from "../src/prose/span.js";
import type { BuiltInIntent, StatementKind } from "../src/types.js";

export interface Mark extends Span {
  kind: StatementKind;
  revises: boolean;
  permanent: boolean;
}

export interface Message {
  file: string;
  text: string;
  intents: BuiltInIntent[];
  marks: Mark[];
}

const KIND_OF: Record<string, StatementKind> = {
  g: "goal",
  r: "rule",
  n: "temporary",
  f: "fact",
  t: "request",
  q: "question",
  w: "withdrawal",
  p: "proceed",
};
const MARK = /\[\[([a-z])([!*]*) (.+?)\]\](?!\])/gs;

/** Reads one line in the format that README.md gives. */
export function parseLine(line: string, file: string): Message {
  const [, letters, body] = /^([PCRQU]{1,2}) (.+)$/.exec(line) ?? [];
  if (!letters || !body) throw new Error(`${file}: a line must start with its intents: ${line}`);
  const marks: Mark[] = [];
  let removed = 0;
  const text = body
    .replaceAll("\\n", "\n")
    .replace(MARK, (whole, letter: string, flags: string, inner: string, at: number) => {
      const kind = KIND_OF[letter];
      if (!kind) throw new Error(`${file}: unknown mark "${letter}": ${line}`);
      const start = at - removed;
      const revises = flags.includes("!") || kind === "withdrawal";
      marks.push({ start, end: start + inner.length, kind, revises, permanent: flags.includes("*") });
      removed += whole.length - inner.length;
      return inner;
    });
  const intents = [...letters].flatMap((letter) => INTENTS.filter((intent) => intent.startsWith(letter)));
  return { file, text, intents, marks };
}

/** The lines of the text files in a folder beside this script, in a fixed order and without comments. */
export function readFolder(name: "data" | "frames" | "pastes"): { file: string; line: string }[] {
  const folder = new URL(`${name}/`, import.meta.url);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".txt"))
    .sort()
    .flatMap((file) =>
      readFileSync(new URL(file, folder), "utf8")
        .split(/\r?\n/)
        .filter((line) => line.trim() && (name === "pastes" || !line.startsWith("#")))
        .map((line) => ({ file, line })),
    );
}

/** Changes whenever a line of the data or of the frames does. */
export function fingerprint(): string {
  return createHash("sha256")
    .update(JSON.stringify([readFolder("data"), readFolder("frames"), readFolder("pastes")]))
    .digest("hex")
    .slice(0, 16);
}

/** Every labelled message. */
export function readData(): Message[] {
  return readFolder("data").map(({ file, line }) => parseLine(line, file));
}
