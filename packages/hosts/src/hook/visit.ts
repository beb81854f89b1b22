import { type Context, type Message, openContext, type Session } from "@cc/core";
import type { Settings } from "@cc/settings";
import type { HookCall, HookEvent, HookReply, Host } from "../hosts/host.js";
import type { Progress } from "./progress.js";

/** Long enough for another process's write, short enough that nobody feels a lock that is stuck. */
const BUSY_TIMEOUT_MS = 400;

/** One hook call while it is being handled. */
export interface Visit {
  host: Host;
  call: HookCall;
  event: HookEvent;
  settings: Settings;
  sessionId: string;
  progress: Progress;
  /** The message that the call carries, until it is stored. What is left here at the end is queued. */
  unsaved: Message | undefined;
  /** Filled in step by step, so that what was settled before a fault is still sent. */
  reply: HookReply;
  database: LazyContext;
  /** Leaves a trace of a fault that the call can live with. */
  report(error: unknown): void;
}

/** Many calls need no database, so it opens on first use. */
export interface LazyContext {
  open(): Promise<Context>;
  close(): Promise<void>;
}

/** With a `fault` in the settings it refuses to open, since it would be the wrong database. */
export function lazyContext({ options }: Settings, fault: unknown): LazyContext {
  let opening: Promise<Context> | undefined;
  return {
    open: () =>
      (opening ??= fault ? Promise.reject(fault) : openContext({ ...options, busyTimeoutMs: BUSY_TIMEOUT_MS })),
    close: async () => (await opening?.catch(() => undefined))?.close(),
  };
}

export async function sessionOf({ database, sessionId, settings }: Visit): Promise<Session> {
  return (await database.open()).session(sessionId, { user: settings.user });
}
