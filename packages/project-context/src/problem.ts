import { CcError } from "@cc/base";
import type { Problem } from "./types.js";

/** A problem on one line: `file:line: message fix`. */
export function describeProblem({ file, line, message, fix }: Problem): string {
  return `${file}:${line}: ${message} ${fix}`;
}

/** The refusal to use a file that has this problem. */
export function problemError(problem: Problem): CcError {
  return new CcError("FILE_INVALID", describeProblem(problem));
}

/** Someone's text, quoted and kept short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(shortened(text));
}

export function shortened(text: string): string {
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

/** Ids with commas, and a count for those past the first few. */
export function listed(ids: string[], most = 10): string {
  return ids.slice(0, most).join(", ") + (ids.length > most ? ` and ${ids.length - most} more` : "");
}
