import { CcError } from "@cc/base";
import { UNSCRUBBED } from "@cc/context-store";
import { observeQueued } from "./observe/observe.js";
import type { Runtime } from "./runtime.js";
import type { Memory } from "./types.js";
import { checkInteger, checkName, checkObject, optional } from "./validate.js";

type Target = Parameters<Memory["forget"]>[0];

/** The user of the one session that has this id. A session with no user is the one meant, if there is such. */
async function ownerOf({ store }: Runtime, session: string): Promise<string | undefined> {
  const users = await store.users(session);
  if (users.includes(undefined)) return undefined;
  if (users.length <= 1) return users[0];
  throw new CcError("SESSION_AMBIGUOUS", `Several users have a session "${session}". Say whose with the user option.`);
}

export async function forget(runtime: Runtime, target: Target, { sparing = false } = {}): ReturnType<Memory["forget"]> {
  checkObject("What to forget", target);
  const session = optional(target.session, (value) => checkName("session", value));
  const turn = optional(target.turn, (value) => checkInteger("turn", value, 0));
  const named = optional(target.user, (value) => checkName("user", value));
  if (target.global && session !== undefined)
    throw new CcError("INVALID_INPUT", "Global rules belong to no session. Name only the user.");
  // A queued prompt would bring the words back. Once stored, it is erased with the rest.
  await observeQueued(runtime);
  runtime.vectors?.clear();

  if (session === undefined) {
    if (turn !== undefined) throw new CcError("INVALID_INPUT", "A turn is counted within a session. Name the session.");
    if (named === undefined) throw new CcError("INVALID_INPUT", "Name a session, a session and a turn, or a user.");
    if (target.global) await runtime.global?.forget(named);
    return runtime.store.forget({ user: named });
  }
  const ref = { session, user: named ?? (await ownerOf(runtime, session)) };
  const info = await runtime.store.read(ref, (stored) => stored.info());
  // The rows are gone after a try that failed halfway, and their bytes are not.
  if (!info && (await runtime.store.values.get(UNSCRUBBED))) return runtime.store.forget(ref);
  if (!info) throw new CcError("SESSION_NOT_FOUND", `There is no session "${session}". Check the list of sessions.`);
  if (turn !== undefined && turn >= info.turns) {
    throw new CcError("TURN_NOT_FOUND", `Session "${session}" has no turn ${turn}. Its ${info.turns} count from 0.`);
  }
  return runtime.store.forget({ ...ref, turn, sparing });
}
