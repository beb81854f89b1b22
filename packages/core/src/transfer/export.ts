import { CcError, groupBy } from "@cc/base";
import type { Entry, SessionReader } from "@cc/context-store";
import type { Runtime, SessionScope } from "../runtime.js";
import type { ContextExport, SessionExport } from "../types.js";
import type { StoredEntry, StoredSession } from "./format.js";

async function withHistory(stored: SessionReader, entries: readonly Entry[]): Promise<StoredEntry[]> {
  const events = groupBy(await stored.events(entries), ({ entry }) => entry);
  return entries.map(({ key, id, kind, tier, text, origin, at, source, salience, lasting, details, session }) => ({
    ...{ id, kind, tier, text, origin, at, turn: source?.turn ?? null, salience, lasting, details },
    events: (events.get(key) ?? []).map(({ action, origin, at, source: cause, quote, by, judge }) => ({
      ...{ action, origin, at, turn: cause?.turn ?? null, quote, by, judge },
      ...(cause && cause.session !== session && { session: cause.session }),
    })),
  }));
}

export function exportSession({ runtime, ref }: SessionScope): Promise<SessionExport> {
  return runtime.store.read(ref, async (stored): Promise<StoredSession & SessionExport> => {
    const info = await stored.info();
    if (!info)
      throw new CcError("SESSION_NOT_FOUND", `There is no session "${ref.session}". Check the list of sessions.`);
    const { id, createdAt, updatedAt, ended, host } = info;
    const turns = (await stored.turns({ all: true })).map(
      ({ role, text, at, messageId, speaker, intents, fingerprint }) => ({
        ...{ role, text, at, id: messageId, speaker, intents, fingerprint },
      }),
    );
    const entries = await withHistory(stored, await stored.entries());
    return { format: "cc-session", version: 2, id, createdAt, updatedAt, ended, ...(host && { host }), turns, entries };
  });
}

const exportGlobal = ({ global }: Runtime, user: string) =>
  global?.read(user, async (stored) => withHistory(stored, await stored.entries({ from: "personal" })));

export async function exportContext(runtime: Runtime, only: string | undefined): Promise<ContextExport> {
  const { store } = runtime;
  const users: ContextExport["users"] = [];
  const everyone = async () => new Set([...(await store.users()), ...((await runtime.global?.users()) ?? [])]);
  for (const user of only === undefined ? await everyone() : [only]) {
    const sessions: SessionExport[] = [];
    for (const { id } of (await store.sessions({ user, ended: true })).reverse()) {
      sessions.push(await exportSession({ runtime, ref: { session: id, user } }));
    }
    const rules = await store.read({ session: "", user }, async (stored) => {
      const all = await stored.entries({ from: "user", unsourced: true });
      return withHistory(
        stored,
        all.filter(({ session }) => session === null),
      );
    });
    const global = user === undefined ? undefined : await exportGlobal(runtime, user);
    users.push({ user: user ?? null, sessions, rules, ...(global?.length && { global }) });
  }
  // The rest of a lease mirrors the plan's files and names this machine's checkouts.
  const leases = (await store.leases.list()).flatMap(({ task, holder, expiresAt, finished }) =>
    holder ? { task, holder, expiresAt, finished } : [],
  );
  return { format: "cc-context", version: 2, users, leases };
}
