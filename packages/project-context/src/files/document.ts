import { CcError } from "@cc/base";
import type { Problem } from "../types.js";
import { parseYaml } from "../yaml/parse.js";
import type { Value } from "../yaml/value.js";
import { YamlError } from "../yaml/yaml-error.js";
import { decodeFile, newTextFile, type TextFile } from "./text-file.js";

export const maxFileBytes = 8 * 1024 * 1024;

/** One YAML file as it was read. */
export interface Document {
  /** Relative to the root. */
  file: string;
  /** Absent when they could not be read. */
  bytes?: Buffer;
  content: TextFile;
  /** `null` for an empty file and for a broken one. */
  tree: Value;
  /** Why the file cannot be used. Nothing may be written over it. */
  broken?: Problem;
}

/** It must run inside `withYaml`. */
export function parseDocument(file: string, bytes: Buffer): Document {
  return { bytes, ...decodeDocument(file, bytes) };
}

function decodeDocument(file: string, bytes: Buffer): Document {
  let content = newTextFile;
  try {
    content = decodeFile(bytes, file);
    const marker = content.text.search(/^(?:<{7}|>{7})(?: |$)/m);
    if (marker < 0) return { file, content, tree: parseYaml(content.text) };
    const broken: Problem = {
      kind: "conflict",
      file,
      line: content.text.slice(0, marker).split("\n").length,
      message: "Git left conflict markers here.",
      fix: "Run `ccx doctor --fix` to keep what both branches added, or resolve the conflict by hand.",
    };
    return { file, content, tree: null, broken };
  } catch (error) {
    if (error instanceof YamlError) return unreadable(file, error.message, error.fix, error.line);
    if (error instanceof CcError) return unreadable(file, "This is not UTF-8 or UTF-16 text.", "Save it as UTF-8.");
    throw error;
  }
}

export function unreadable(file: string, message: string, fix: string, line = 1): Document {
  return { file, content: newTextFile, tree: null, broken: { kind: "unreadable", file, line, message, fix } };
}

/** The two files that a conflicted one stands for, or `undefined` unless both parse. It must run inside `withYaml`. */
export function conflictSides({ file, content }: Document): { ours: Document; theirs: Document } | undefined {
  const texts = { ours: "", theirs: "" };
  let section: "both" | "ours" | "base" | "theirs" = "both";
  for (const line of content.text.split(/(?<=\n)/)) {
    if (/^<{7}(?:\s|$)/.test(line)) section = "ours";
    else if (section === "ours" && /^\|{7}(?:\s|$)/.test(line)) section = "base";
    else if (section !== "both" && /^={7}(?:\s|$)/.test(line)) section = "theirs";
    else if (section === "theirs" && /^>{7}(?:\s|$)/.test(line)) section = "both";
    else {
      if (section === "both" || section === "ours") texts.ours += line;
      if (section === "both" || section === "theirs") texts.theirs += line;
    }
  }
  const side = (text: string) => ({ ...parseDocument(file, Buffer.from(text)), content: { ...content, text } });
  const [ours, theirs] = [side(texts.ours), side(texts.theirs)];
  return section !== "both" || ours.broken || theirs.broken ? undefined : { ours, theirs };
}
