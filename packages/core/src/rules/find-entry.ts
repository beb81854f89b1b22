import { CcError } from "@cc/base";
import type { Entry, SessionReader } from "@cc/context-store";

/** The session's own entry of that id, else the user's personal rule, else one from another of their sessions. */
export async function findEntry(stored: SessionReader, id: string): Promise<Entry | undefined> {
  const [own] = await stored.entries({ id });
  if (own) return own;
  const others = await stored.entries({ from: "user", id, order: "newest" });
  return others.find(({ scope }) => scope === "personal") ?? others[0];
}

/** The whole id that a user means by its beginning. `retired` is what the action applies to, where that tells two apart. */
export async function completeId(
  stored: SessionReader,
  given: string,
  project: readonly { id: string }[],
  retired?: boolean,
): Promise<string> {
  const shared = project.map(({ id }) => id.toLowerCase()).filter((id) => id.startsWith(given));
  if (shared.includes(given) || (await stored.countEntries({ from: "user", id: given })) > 0) return given;
  const found = await stored.entries({ from: "user", idPrefix: given, order: "newest", limit: 200 });
  const fitting = found.filter(({ status }) => retired === undefined || (status !== "active") === retired);
  const rules = fitting.filter(({ kind }) => kind !== "remark");
  const own = [rules, fitting, found].find(({ length }) => length > 0) ?? [];
  const [id = given, ...others] = new Set([...(retired ? [] : shared), ...own.map((entry) => entry.id)]);
  if (others.length === 0) return id;
  const listed = [id, ...others].slice(0, 8).join(", ");
  throw new CcError("INVALID_INPUT", `${JSON.stringify(given)} begins several ids: ${listed}. Give more of it.`);
}

export function notFound(id: string): CcError {
  return new CcError(
    "RULE_NOT_FOUND",
    `There is no rule ${JSON.stringify(id)}. The brief and the rule list show the ids.`,
  );
}
