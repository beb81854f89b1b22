import type { Entry, SessionReader } from "@cc/context-store";

/** Leaves out what the user dismissed, or took back in a later conversation. In their own, such entries still hold. */
export async function withoutLifted(stored: SessionReader, entries: readonly Entry[]): Promise<Entry[]> {
  const passed = entries.filter(({ verdict }) => verdict === "passed");
  const events = passed.length > 0 ? await stored.events(passed) : [];
  const liftedElsewhere = ({ key, session }: Entry) =>
    events.some(({ entry, action, source }) => entry === key && action === "passed" && source?.session !== session);
  return entries.filter((entry) => entry.verdict !== "dismissed" && !liftedElsewhere(entry));
}
