import { hasPassed } from "@cc/base";
import type { Entry, SessionReader } from "@cc/context-store";
import type { ProjectRule } from "@cc/project-context";
import type { SessionScope } from "../runtime.js";
import type { Rule } from "../types.js";
import { checkTexts } from "../validate.js";

export const byAge = (a: Entry, b: Entry) => (a.at < b.at ? -1 : a.at > b.at ? 1 : a.key - b.key);

async function readRules(stored: SessionReader, active: true | undefined, limit?: number): Promise<Entry[]> {
  const own = await stored.entries({ kind: "rule", active, order: "newest", limit });
  const personal = await stored.entries({ from: "personal", active, order: "newest", limit });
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

/** Project rules, then stored ones. A pair stays marked only while both are in force. */
export function combineRules(project: readonly ProjectRule[], stored: readonly Entry[], now: Date): Rule[] {
  const rules = [...project.map((rule) => fromProjectRule(rule, now)), ...stored.map(toRule)];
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

export async function listRules(
  { runtime, ref }: SessionScope,
  options: { all?: boolean; paths?: string[] } = {},
): Promise<Rule[]> {
  const stored = await runtime.store.read(ref, (session) => readRules(session, options.all ? undefined : true));
  const withdrawn = options.all ? await runtime.project.withdrawnRules() : [];
  const rules = [
    ...withdrawn.map((rule): Rule => ({ ...fromProjectRule(rule, runtime.now()), status: "withdrawn" })),
    ...combineRules((await runtime.project.readConfig()).rules, stored, runtime.now()),
  ];
  const shown = options.all ? rules : rules.filter(({ status }) => status === "active");
  return options.paths ? applyingTo(shown, checkTexts("paths", options.paths), runtime.root) : shown;
}
