import { endOf, hasPassed } from "@cc/base";
import type { Entry, SessionReader } from "@cc/context-store";
import { globalRules } from "../global-store.js";
import type { SessionScope } from "../runtime.js";
import type { RuleEvent } from "../types.js";
import { checkName } from "../validate.js";
import { completeId, findEntry, notFound } from "./find-entry.js";

/** An entry, and all that are linked to it by replacement, in either direction. */
async function historyOf(stored: SessionReader, entry: Entry): Promise<RuleEvent[]> {
  const rules = await stored.entries({ from: "user", kind: "rule" });
  const all = new Map([...rules, ...(await stored.entries({ kind: "goal" })), entry].map((it) => [it.key, it]));
  const events = await stored.events([...all.values()]);
  const links = events.flatMap(({ entry: key, by, action }) =>
    by === null || action !== "replaced" ? [] : [[all.get(key)?.id, by]],
  );
  const family = new Set<string | undefined>([entry.id]);
  for (const id of family) {
    for (const other of links.filter((link) => link.includes(id)).flat()) family.add(other);
  }
  return events
    .toSorted((a, b) => a.at.localeCompare(b.at) || a.key - b.key)
    .flatMap(({ entry: key, action, origin, at, source, quote, by, judge }) => {
      const member = all.get(key);
      // An imported copy of a session has the same ids as the original.
      if (!member || !family.has(member.id) || (member.id === entry.id && key !== entry.key)) return [];
      return {
        action,
        id: member.id,
        text: member.text,
        origin,
        at,
        source: source && { session: source.session, turn: source.turn },
        ...(quote !== null && { quote }),
        ...(by !== null && { by }),
        ...(judge !== null && { judge }),
      };
    });
}

export async function explainRule(scope: SessionScope, given: string): Promise<RuleEvent[]> {
  const { runtime, ref } = scope;
  const { rules } = await runtime.project.readConfig();
  let id = checkName("id", given).trim().toLowerCase();
  const lapse = ({ id, text, until }: { id: string; text: string; until?: string }): RuleEvent[] =>
    until && hasPassed(until, runtime.now())
      ? [{ action: "fulfilled", id, text, origin: "user", at: endOf(until).toISOString(), source: null }]
      : [];
  async function explain(stored: SessionReader): Promise<RuleEvent[]> {
    const entry = await findEntry(stored, id);
    if (!entry) return [];
    if (entry.scope === "project" && entry.by) id = entry.by;
    const end = entry.scope === "project" ? [] : lapse({ ...entry, ...entry.details.conditions });
    return [...(await historyOf(stored, entry)), ...end];
  }
  const global = await globalRules(scope, true);
  const history = await runtime.store.read(ref, async (stored) => {
    id = await completeId(stored, id, [...rules, ...global]);
    return explain(stored);
  });
  if (ref.user !== undefined && global.some((rule) => rule.id === id))
    history.push(...((await runtime.global?.read(ref.user, explain)) ?? []));
  if (history.length > 0) return history;
  const rule = rules.find((it) => it.id.toLowerCase() === id);
  if (!rule) throw notFound(given);
  // Its history is in git.
  return [
    { action: "shared", id: rule.id, text: rule.text, origin: "repository", at: null, source: null },
    ...lapse(rule),
  ];
}
