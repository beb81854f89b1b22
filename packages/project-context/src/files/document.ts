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
  content: TextFile;
  /** `null` for an empty file and for a broken one. */
  tree: Value;
  /** Why the file cannot be used. Nothing may be written over it. */
  broken?: Problem;
}

/** It must run inside `withYaml`. */
export function parseDocument(file: string, bytes: Uint8Array): Document {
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
