import { CcError } from "@cc/base";
import type { Entry, SessionReader } from "@cc/context-store";

/** The session's own entry of that id, else the user's personal rule, else one from another of their sessions. */
export async function findEntry(stored: SessionReader, id: string): Promise<Entry | undefined> {
  const [own] = await stored.entries({ id });
  if (own) return own;
  const others = await stored.entries({ from: "user", id, order: "newest" });
  return others.find(({ scope }) => scope === "personal") ?? others[0];
}

export function notFound(id: string): CcError {
  return new CcError(
    "RULE_NOT_FOUND",
    `There is no rule ${JSON.stringify(id)}. The brief and the rule list show the ids.`,
  );
}
