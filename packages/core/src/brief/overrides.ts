import { closenessTo, relate } from "@cc/intent/relate";
import type { Rule } from "../types.js";

/** The newest of the global and of the project's rules that are compared, which keeps a brief's cost flat. */
const MOST_WIDE = 50;
const MOST_COMPARED = 8;
const WIDTH = { session: 0, personal: 1, project: 2, global: 3 };

/** For each rule that disagrees with a global or project rule, which no message can retire, the id of that one. */
export function findOverrides(rules: readonly Rule[]): Map<Rule, string> {
  const overridden = new Map<Rule, string>();
  for (const wide of ["project", "global"].flatMap((it) =>
    rules.filter(({ scope }) => scope === it).slice(-MOST_WIDE),
  )) {
    const narrower = rules.filter(({ scope }) => WIDTH[scope] < WIDTH[wide.scope]);
    if (narrower.length === 0) continue;
    const closeness = closenessTo(wide.text);
    const near = narrower.map((rule) => ({ rule, score: closeness(rule.text) })).filter(({ score }) => score > 0);
    for (const { rule } of near.sort((a, b) => b.score - a.score).slice(0, MOST_COMPARED)) {
      const { clash, subject } = relate(rule.text, wide.text);
      if (clash && (clash === "rejects" ? subject !== "other" : /same|named/.test(subject)))
        overridden.set(rule, wide.id);
    }
  }
  return overridden;
}
