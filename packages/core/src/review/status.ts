// What reviews have cost, how they last failed, and what waits for one.
import type { Runtime } from "../runtime.js";

const DAY_MS = 86_400_000;
/** The backlog is counted up to here. */
const MOST_WAITING = 1000;

interface Log {
  /** Tokens sent and received, by date. */
  tokens: Record<string, number>;
  /** It goes with the next answer. */
  failure?: { at: string; message: string };
}

export interface ReviewStatus extends Pick<Log, "failure"> {
  /** The last day's prompts that no reviewer has read, by session, oldest first. */
  waiting: { session: string; prompts: number; lastAt: string }[];
  /** An estimate for the last seven days. */
  tokens: number;
}

const KEY = "reviews";
const daysAgo = ({ now }: Runtime, days: number) => new Date(now().getTime() - days * DAY_MS).toISOString();

function readLog(runtime: Runtime, stored = '{"tokens":{}}'): Log {
  const log: Log = JSON.parse(stored);
  const week = Object.entries(log.tokens).filter(([date]) => date > daysAgo(runtime, 7));
  return { ...log, tokens: Object.fromEntries(week) };
}

/** Counts one request. `failure` must hold none of the user's words, since forgetting does not reach it. */
export async function logRequest(runtime: Runtime, tokens: number, failure?: string): Promise<void> {
  const at = daysAgo(runtime, 0);
  await runtime.store.values.update(KEY, (stored) => {
    const log = readLog(runtime, stored);
    log.tokens[at.slice(0, 10)] = (log.tokens[at.slice(0, 10)] ?? 0) + tokens;
    return JSON.stringify({ ...log, failure: failure && { at, message: failure } });
  });
}

export async function reviewStatus(runtime: Runtime, user: string | undefined): Promise<ReviewStatus> {
  const query = { pendingSince: daysAgo(runtime, 1), limit: MOST_WAITING };
  const waiting = new Map<string, ReviewStatus["waiting"][number]>();
  for (const { session, at } of await runtime.store.read({ session: "", user }, (stored) => stored.turns(query))) {
    waiting.set(session, { session, prompts: (waiting.get(session)?.prompts ?? 0) + 1, lastAt: at });
  }
  const { tokens, failure } = readLog(runtime, await runtime.store.values.get(KEY));
  return { waiting: [...waiting.values()], tokens: Object.values(tokens).reduce((a, b) => a + b, 0), failure };
}
