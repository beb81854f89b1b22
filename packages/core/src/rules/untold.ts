// Changes that a reviewer or an agent made while the user was not looking. They wait here, by id, until the user is told.
import type { Runtime, SessionScope } from "../runtime.js";
import type { Change } from "../types.js";
import { isNews } from "./describe-changes.js";
import { findEntry } from "./find-entry.js";

const MOST_WAITING = 200;

type Untold = Omit<Change, "text"> & { session: string };

const keyOf = (user: string) => `untold:${user}`;
const parse = (stored = "[]"): Untold[] => JSON.parse(stored);

export async function noteUntold({ runtime, ref }: SessionScope, changes: readonly Change[]): Promise<void> {
  const news = changes.filter(isNews).map(({ text, ...change }) => ({ ...change, session: ref.session }));
  if (news.length === 0 || ref.user === undefined) return;
  await runtime.store.values.update(keyOf(ref.user), (stored) =>
    JSON.stringify([...parse(stored), ...news].slice(-MOST_WAITING)),
  );
}

/** Gives each change once: those made in one session, or all. What was undone or forgotten meanwhile is left out. */
export async function takeUntold(runtime: Runtime, user: string, only?: string): Promise<Change[]> {
  const { store } = runtime;
  const isDue = ({ session }: Untold) => session === (only ?? session);
  if (!parse(await store.values.get(keyOf(user))).some(isDue)) return [];
  let due: Untold[] = [];
  await store.values.update(keyOf(user), (stored) => {
    due = parse(stored).filter(isDue);
    const rest = parse(stored).filter((it) => !isDue(it));
    return rest.length > 0 ? JSON.stringify(rest) : undefined;
  });
  const changes: Change[] = [];
  for (const { session, ...change } of due) {
    const entry = await store.read({ session, user }, (stored) => findEntry(stored, change.id));
    const inForce = entry?.status === "active" && entry.kind !== "remark";
    if (entry && inForce === /added|kept|restored/.test(change.action)) changes.push({ ...change, text: entry.text });
  }
  return changes;
}
