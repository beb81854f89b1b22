import { CcError } from "@cc/base";
import { excuseFault } from "../../keep-open.js";
import type { Session, SessionInfo } from "../../types.js";
import type { OperationScope } from "../operation.js";

export const DEFAULT_SESSION = "default";

/** A session idle for longer is over. An agent may work for hours after the user's last message. */
const IDLE_MS = 12 * 3_600_000;
/** Sessions last active this close to the newest may all be open. */
const RIVAL_MS = 30 * 60_000;
/** The most sessions that are searched for a clue, or named in an error. */
const MAX_CANDIDATES = 20;

export interface Clues {
  /** The id of a rule or goal. */
  id?: string;
  /** Words that the user may have said. */
  quote?: string;
}

export function openSession({ cc, caller }: OperationScope, id: string): Session {
  return cc.session(id, { user: caller.user });
}

/** The session that a call names, else the caller's, else `default`. A local server works it out from `clues`. */
export async function chooseSession(scope: OperationScope, named?: string, clues: Clues = {}): Promise<Session> {
  const { session, guessSession } = scope.caller;
  const guessed = () => guess(scope, clues).catch((error) => excuseFault(scope.runtime.options, error) ?? session);
  return openSession(scope, named ?? (guessSession ? await guessed() : session) ?? DEFAULT_SESSION);
}

async function guess({ runtime, caller }: OperationScope, { id, quote }: Clues): Promise<string | undefined> {
  const { user, session: hosts } = caller;
  if (id) {
    const ref = { session: hosts ?? DEFAULT_SESSION, user };
    const entries = await runtime.store.read(ref, (session) => session.entries({ from: "user", id, order: "newest" }));
    // A fork holds the same ids as the conversation that it came from.
    const entry = entries.find(({ session }) => session === hosts) ?? entries[0];
    // A personal or project rule shows in every session, so there the quote decides.
    if (entry?.scope === "session" || !quote) return entry?.session ?? hosts;
  }
  if (hosts !== undefined && !quote) return hosts;

  const since = runtime.now().getTime() - IDLE_MS;
  const open = (await runtime.store.sessions({ user, limit: 2 * MAX_CANDIDATES })).filter(
    (info) => activeAt(info) >= since || info.id === hosts,
  );
  const holders: SessionInfo[] = [];
  for (const info of quote ? open.slice(0, MAX_CANDIDATES) : []) {
    const query = { last: 1, role: "user", containing: quote?.trim().replace(/[.!。！]$/, "") } as const;
    const [turn] = await runtime.store.read({ session: info.id, user }, (session) => session.turns(query));
    if (turn) holders.push(info);
  }
  if (hosts !== undefined && (holders.length === 0 || holders.some((info) => info.id === hosts))) return hosts;
  return onlyActive(holders.length > 0 ? holders : open);
}

const activeAt = (info: SessionInfo) => Date.parse(info.updatedAt);

/** `sessions` has the latest active first. */
function onlyActive(sessions: SessionInfo[]): string | undefined {
  const [newest] = sessions;
  const rivals = newest ? sessions.filter((info) => activeAt(newest) - activeAt(info) <= RIVAL_MS) : [];
  if (rivals.length <= 1) return newest?.id;
  const listed = rivals.slice(0, MAX_CANDIDATES).map((info) => `${JSON.stringify(info.id)} (${info.updatedAt})`);
  throw new CcError(
    "SESSION_AMBIGUOUS",
    `Several sessions fit: ${listed.join(", ")}. Pass session_id; the first line of your brief names it.`,
  );
}
