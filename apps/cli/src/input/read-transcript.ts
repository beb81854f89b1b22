import { statSync } from "node:fs";
import type { Session } from "@cc/core";
import type { Invocation } from "../frame/invocation.js";
import { showProgress } from "../terminal/progress.js";
import { STDIN } from "./read-input.js";

/** Observes a transcript's messages, with progress and warnings on stderr. */
export async function readTranscript(call: Invocation, session: Session, file: string) {
  const { importTranscript } = await import("@cc/hosts/transcripts");
  const path = file === STDIN ? undefined : call.path(file);
  const progress = showProgress(call.shell.stderr, path ? statSync(path, { throwIfNoEntry: false })?.size : undefined);
  const report = await importTranscript(session, path ?? call.shell.stdin, {
    name: path ? file : "standard input",
    onProgress: progress.update,
  }).finally(progress.clear);
  for (const warning of report.warnings) call.say(warning);
  return report;
}
