import { CcError } from "@cc/core";
import { describeFailure } from "@cc/core/operations";

type Fields = Record<string, string | number | string[] | undefined>;

/** Fields must never hold what a caller sent: no message text, query, path or token. */
export type Log = (level: "info" | "warn" | "error", event: string, fields?: Fields) => void;

export function createLog(write?: (line: string) => void): Log {
  return (level, event, fields) => write?.(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));
}

interface Call {
  method?: string;
  route?: string;
  operation?: string;
  status?: number;
  ms: number;
  identity?: { user: string; namespace: string };
  /** What was thrown. Only its code is logged. */
  error?: unknown;
}

/** Logs a finished request or tool call. */
export function logCall(log: Log, event: string, { ms, identity, error, ...call }: Call): void {
  const failed = error !== undefined;
  const unexpected = failed && !(error instanceof CcError);
  const { status = 0 } = call;
  log(unexpected || status >= 500 ? "error" : failed ? "warn" : "info", event, {
    ...call,
    ms: Math.round(ms * 10) / 10,
    namespace: identity?.namespace,
    user: identity?.user,
    error_code: failed ? describeFailure(error).error_code : undefined,
    trace: unexpected ? traceOf(error) : undefined,
  });
}

/** Where an unexpected error arose. Its message is left out, because it may quote the input. */
function traceOf(error: unknown): string[] | undefined {
  if (!(error instanceof Error)) return undefined;
  const stack = error.stack ?? "";
  const start = stack.indexOf(error.message);
  const frames = start < 0 ? [] : stack.slice(start + error.message.length).split("\n");
  return [error.name, ...frames.filter((line) => line.startsWith("    at ")).map((line) => line.trim())].slice(0, 6);
}
