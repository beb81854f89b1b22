import { hasPassed } from "@cc/base";
import type { Entry, SessionReader } from "@cc/context-store";
import type { ProjectRule } from "@cc/project-context";
import { fold } from "@cc/tfidf/internal";
import { RULES } from "../arguments.js";
import { globalRules } from "../global-store.js";
import type { SessionScope } from "../runtime.js";
import type { Rule, Session } from "../types.js";
import { checkArguments } from "../validate.js";

export const byAge = (a: Entry, b: Entry) => (a.at < b.at ? -1 : a.at > b.at ? 1 : a.key - b.key);

async function readRules(stored: SessionReader, active: true | undefined, limit?: number): Promise<Entry[]> {
  const [own, personal] = await Promise.all([
    stored.entries({ kind: "rule", active, order: "newest", limit }),
    stored.entries({ from: "personal", active, order: "newest", limit }),
  ]);
  const byId = new Map([...personal, ...own].map((entry) => [entry.id, entry]));
  // A shared rule lives on in its file, which others may edit or delete.
  return [...byId.values()].filter(({ scope }) => scope !== "project").sort(byAge);
}

/** The session's and the user's personal rules, oldest first. `limit` keeps the newest of each. */
export const rulesInForce = (stored: SessionReader, limit?: number) => readRules(stored, true, limit);

function toRule(entry: Entry): Rule {
  const { id, scope, status, origin, source, details } = entry;
  return {
    id,
    text: entry.text,
    scope,
    status,
    origin,
    temporary: details.temporary === true && scope === "session",
    source: source && { session: source.session, turn: source.turn },
    ...(details.guard && { guard: details.guard }),
    ...details.conditions,
    ...(entry.contradicts && { contradicts: entry.contradicts }),
    ...(details.mayReplace && { mayReplace: details.mayReplace }),
  };
}

function fromProjectRule(rule: ProjectRule, now: Date): Rule {
  const { id, text, deny_paths: paths, deny_commands: commands, until, require_commands: requireCommands } = rule;
  const guard = paths.length + commands.length > 0 && { guard: { paths, commands } };
  return {
    id,
    text,
    scope: "project",
    status: hasPassed(until, now) ? "fulfilled" : "active",
    origin: "repository",
    temporary: false,
    source: null,
    ...guard,
    ...(rule.for && { for: rule.for }),
    ...(until && { until }),
    ...(requireCommands && { requireCommands }),
  };
}

/** Global rules, project rules, then stored ones. A pair stays marked only while both are in force. */
export function combineRules(
  global: readonly Entry[],
  project: readonly ProjectRule[],
  stored: readonly Entry[],
  now: Date,
): Rule[] {
  const rules = [
    ...global.map((entry): Rule => ({ ...toRule(entry), scope: "global" })),
    ...project.map((rule) => fromProjectRule(rule, now)),
    ...stored.map(toRule),
  ];
  const inForce = new Set(rules.filter(({ status }) => status === "active").map(({ id }) => id));
  return rules.map(({ mayReplace, contradicts, ...rule }) => ({
    ...rule,
    ...(mayReplace && inForce.has(mayReplace) && { mayReplace }),
    ...(contradicts && inForce.has(contradicts) && { contradicts }),
  }));
}

/** Without the rules that are for other files than these. */
export async function applyingTo(rules: Rule[], paths: readonly string[], root: string): Promise<Rule[]> {
  if (paths.length === 0 || !rules.some((rule) => rule.for)) return rules.filter((rule) => !rule.for);
  const { coversAny } = await import("../guards/match-paths.js");
  return rules.filter((rule) => !rule.for || coversAny(rule.for, paths, root));
}

export async function listRules(from: SessionScope, options: Parameters<Session["rules"]>[0] = {}): Promise<Rule[]> {
  const { runtime, ref } = from;
  const { all, scope, query, paths } = checkArguments("The options", options, RULES);
  const stored = await runtime.store.read(ref, (session) => readRules(session, all ? undefined : true));
  const withdrawn = all ? await runtime.project.withdrawnRules() : [];
  const words = query === undefined ? [] : fold(query).split(/\s+/);
  const rules = [
    ...withdrawn.map((rule): Rule => ({ ...fromProjectRule(rule, runtime.now()), status: "withdrawn" })),
    ...combineRules(await globalRules(from, all), (await runtime.project.readConfig()).rules, stored, runtime.now()),
  ].filter(
    (rule) =>
      (all || rule.status === "active") &&
      (scope ?? rule.scope) === rule.scope &&
      words.every((word) => fold(rule.text).includes(word)),
  );
  return paths ? applyingTo(rules, paths, runtime.root) : rules;
}
