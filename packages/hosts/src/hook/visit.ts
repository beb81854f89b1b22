import { codeOf } from "@cc/base";
import { CcError, type Context, openContext, type Session } from "@cc/core";
import type { Settings, World } from "@cc/settings";
import type { HookCall, HookEvent, HookReply, Host, LogMessage } from "../hosts/host.js";
import type { Self } from "../setup/site.js";
import type { Progress } from "./progress.js";

/** Long enough for another process's write, short enough that nobody feels a lock that is stuck. */
const BUSY_TIMEOUT_MS = 400;

/** One hook call while it is being handled. */
export interface Visit {
  host: Host;
  call: HookCall;
  event: HookEvent;
  settings: Settings;
  world: World;
  self?: Self;
  sessionId: string;
  progress: Progress;
  /** The messages that the call carries, until they are stored. What is left here at the end is queued. */
  unsaved: LogMessage[];
  /** The time at which work that can wait for the next call should stop. */
  workUntil: number;
  /** Filled in step by step, so that what was settled before a fault is still sent. */
  reply: HookReply;
  database: LazyContext;
  /** Leaves a trace of a fault that the call can live with, and tells the user once. */
  report(error: unknown): void;
}

/** Many calls need no database, so it opens on first use. */
export interface LazyContext {
  open(): Promise<Context>;
  close(): Promise<void>;
}

/** With a `fault` in the settings it refuses to open, since it would be the wrong database. */
export function lazyContext(
  { options }: Settings,
  fault: unknown,
  timeoutMs: number,
  report: Visit["report"],
): LazyContext {
  let opening: Promise<Context> | undefined;
  // Global rules that cannot be read cost none of the others. Any other fault is for the caller.
  function onDatabaseFault(error: Error) {
    if (codeOf(error) !== "DATABASE_GLOBAL") throw error;
    report(error);
  }
  const open = () =>
    within(timeoutMs, "the database", openContext({ ...options, busyTimeoutMs: BUSY_TIMEOUT_MS, onDatabaseFault }));
  return {
    open: () => (opening ??= fault ? Promise.reject(fault) : open()),
    close: async () => (await opening?.catch(() => undefined))?.close(),
  };
}

export async function sessionOf({ database, sessionId, settings }: Visit): Promise<Session> {
  return (await database.open()).session(sessionId, { user: settings.user });
}

/** Reads from the session. Where the database fails, the project's rules and plan still answer, since they are files. */
export async function readSession<T>(visit: Visit, read: (session: Session) => Promise<T>): Promise<T> {
  try {
    return await read(await sessionOf(visit));
  } catch (error) {
    visit.report(error);
    return read(await projectOnly(visit));
  }
}

/** A session with nothing in it but the project, and the global rules if they are kept apart. */
export async function projectOnly({ sessionId, settings: { options, user }, report }: Visit): Promise<Session> {
  const { root, directory, database } = options;
  const global = options.global === database ? undefined : options.global;
  const cc = await openContext({ root, directory, global, busyTimeoutMs: BUSY_TIMEOUT_MS, onDatabaseFault: report });
  return cc.session(sessionId, { user });
}

export function within<T>(limitMs: number, waitingFor: string, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () =>
      reject(new CcError("HOOK_TIMEOUT", `Gave up on ${waitingFor} after ${Math.round(limitMs)} ms.`));
    const timer = setTimeout(giveUp, limitMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
