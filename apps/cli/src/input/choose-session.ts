import type { Session } from "@cc/core";
import { text } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { didYouMean } from "../frame/usage-error.js";

export const DEFAULT_SESSION = "default";

export const sessionFlag = text("ID", "The session. Default: the latest active one.");

/** The session that was named, or else the latest active one. */
export async function chooseSession(call: Invocation, id: string | undefined): Promise<Session> {
  return call.session(id ?? (await sessionIds(call))[0] ?? DEFAULT_SESSION);
}

/** The same, for a read. A session that does not exist still has rules and a plan, so a slip is only pointed out. */
export async function sessionToRead(call: Invocation, id: string | undefined): Promise<Session> {
  await call.openDespiteFaults();
  if (call.fault) return call.session(id ?? DEFAULT_SESSION);
  const session = await chooseSession(call, id);
  if (id !== undefined && !(await session.info())) {
    call.say(`Session "${id}" has no messages.${didYouMean(id, await sessionIds(call))}`);
  }
  return session;
}

async function sessionIds(call: Invocation): Promise<string[]> {
  const sessions = await (await call.open()).sessions({ user: call.user });
  return sessions.map(({ id }) => id);
}
