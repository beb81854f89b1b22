import type { Document } from "../files/document.js";
import type { Problem } from "../types.js";
import { isList } from "../yaml/value.js";

/** Why `archive/notes.yaml` or `archive/references.yaml` cannot take more entries. */
export function archiveProblem(document: Document | undefined): Problem | undefined {
  if (!document || document.tree === null || isList(document.tree)) return document?.broken;
  const fix = "Start each entry with a dash, or delete the file.";
  return { kind: "unreadable", file: document.file, line: 1, message: "The archive is not a list.", fix };
}
