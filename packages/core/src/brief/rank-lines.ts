import type { Entry } from "@cc/context-store";
import { currentText } from "../rules/entry-text.js";
import type { Rule } from "../types.js";
import type { Material } from "./gather.js";
import { attributed, type Line, oneLine, printRule, shorten } from "./lines.js";
import { substanceOf } from "./substance.js";
import { LEAST_VALUE, remarkValue } from "./value-remarks.js";

/** Characters. A rule is never shortened, since its end may hold an exception. */
const LONGEST = { goal: 400, record: 240, remark: 400, question: 160 };

export type Relevance = (text: string) => number;
type Fact = { id: string; text: string };

/** A line's worth, for choosing among those of one kind. */
export interface Ranked extends Line {
  value: number;
}

/** Best first. Length counts less than in full, since a longer line also tends to say more. */
export function byValuePerToken(lines: readonly Ranked[], countTokens: (text: string) => number): Ranked[] {
  return lines
    .map((line) => ({ line, worth: line.value / (countTokens(line.printed) + 4) ** 0.6 }))
    .sort((a, b) => b.worth - a.worth || b.line.order - a.line.order)
    .map(({ line }) => line);
}

export function goalLines(goals: readonly Entry[]): Line[] {
  return goals.map((goal, order) => {
    const text = shorten(currentText(goal), LONGEST.goal);
    return {
      kind: "goal",
      id: goal.id,
      text,
      order,
      printed: `${order === 0 ? "Goal" : "Later goal"}: ${attributed(text, goal.origin)}`,
    };
  });
}

export function ruleLines(rules: readonly Rule[], stored: readonly Entry[], relevance: Relevance): Ranked[] {
  const entries = new Map(stored.map((entry) => [entry.id, entry]));
  return rules.map((rule, order) => {
    const { salience = 1, repeats = 0 } = entries.get(rule.id) ?? {};
    const standing =
      (rule.scope === "session" ? 1 : 1.3) * (rule.guard ? 1.5 : 1) * (rule.origin === "agent" ? 0.7 : 1);
    const weight = standing * (0.3 + salience) * (1 + 0.3 * Math.min(repeats, 3)) * (1 + (0.15 * order) / rules.length);
    const value = weight * substanceOf(rule.text) * (1 + 12 * relevance(rule.text));
    return { kind: "rule", id: rule.id, text: rule.text, order, printed: printRule(rule), value };
  });
}

export function factLines(kind: "plan" | "done" | "dead_end", facts: readonly Fact[]): Line[] {
  const label = { plan: "", done: "Done: ", dead_end: "Dead end: " }[kind];
  return facts.map(({ id, text }, order) => {
    const short = shorten(oneLine(text), LONGEST.record);
    return { kind, id, text: short, order, printed: (kind === "plan" ? "Plan: " : label) + short };
  });
}

export function noteLines(notes: readonly Fact[], relevance: Relevance, hasQuery: boolean): Ranked[] {
  return notes.map(({ id, text }, order) => {
    const short = shorten(oneLine(text), LONGEST.remark);
    const value = (hasQuery ? 0.1 : 0.4) + 2 * relevance(text);
    return { kind: "note", id, text: short, order, printed: `- ${oneLine(id)} ${short}`, value };
  });
}

export function remarkLines(material: Material, relevance: Relevance): Ranked[] {
  const seen = new Set([...material.rules, ...material.goals].map(({ text }) => text));
  return material.remarks
    .toSorted((a, b) => b.key - a.key)
    .flatMap((remark): Ranked | [] => {
      const whole = currentText(remark);
      if (remark.details.repeatOf || seen.has(whole)) return [];
      const question =
        remark.details.answer && remark.source ? material.questions.get(remark.source.address) : undefined;
      if (!question) seen.add(whole);
      const value = remarkValue(remark, Math.max(relevance(whole), question ? relevance(question) : 0), material);
      if (value < LEAST_VALUE) return [];
      const text = shorten(whole, LONGEST.remark);
      const asked = question && whole.length <= 24 ? ` (asked: ${shorten(oneLine(question), LONGEST.question)})` : "";
      return {
        kind: "remark",
        id: remark.id,
        text,
        order: remark.key,
        printed: `- ${attributed(text, "user")}${asked}`,
        value,
      };
    });
}
