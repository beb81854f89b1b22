import { CcError, messageOf } from "@cc/base";
import type { Failure } from "./types.js";

const MAX_NAME = 100;

const replyFields = new WeakMap<CcError, Record<string, unknown>>();

export function unknownTool(name: string): CcError {
  return new CcError("UNKNOWN_TOOL", `Unknown tool: ${String(name).slice(0, MAX_NAME)}`);
}

/** Has `describeFailure` add these fields to the reply for this error. */
export function addReplyFields(error: CcError, fields: Record<string, unknown>): void {
  replyFields.set(error, fields);
}

/** The reply for whatever a call threw. */
export function describeFailure(error: unknown): Failure {
  if (!(error instanceof CcError)) return { success: false, error: messageOf(error), error_code: "INTERNAL_ERROR" };
  return { success: false, error: error.message, error_code: error.code, ...replyFields.get(error) };
}
