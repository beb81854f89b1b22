import type { Entry } from "@cc/context-store";
import { says } from "@cc/intent/relate";
import { redact } from "../observe/redact.js";
import { describeConditions } from "../rules/describe-conditions.js";
import type { Rule } from "../types.js";
import type { Material } from "./gather.js";
import { attributed, type Line, marked, oneLine, quoted, shorten } from "./lines.js";

/** Characters. A rule is never shortened, since its end may hold an exception. */
const LONGEST = { goal: 400, record: 240, remark: 400, leanedOn: 160, fragment: 30 };
/** Below this a remark is not worth its tokens, even when there is room. */
const LEAST_VALUE = 0.04;
/** An order, which an agent may carry out again, and small talk must be worth more. */
const LEAST_ORDER = 0.06;
/** From this closeness on, a remark belongs to the task that the query is about. */
const SAME_TASK = 0.1;
/** Turns after which a doubtful limit for now has lapsed. */
const HOLD_TURNS = 6;
/** How relevant a pasted line must be to the query. */
const ASKED_FOR = 0.4;

export type Relevance = (text: string) => number;
type Fact = { id: string; text: string };

/** A line's worth, for choosing among those of one kind. */
export interface Ranked extends Line {
  value: number;
}

/** Best first. Length counts less than in full, since a longer line also tends to say more. */
export function byValuePerToken(lines: readonly Ranked[], countTokens: (text: string) => number): Ranked[] {
  return lines
    .map((line) => ({ line, worth: line.value / (countTokens(line.printed) + 4) ** 0.45 }))
    .sort((a, b) => b.worth - a.worth || b.line.order - a.line.order)
    .map(({ line }) => line);
}

/** What a reader needs in order to understand the user's words later: their day, and what they answer or point at. */
function circumstances(entry: Entry | undefined, { leanedOn }: Material): (string | false)[] {
  if (!entry) return [];
  const before = (entry.source && leanedOn.get(entry.source.address)) ?? "";
  const sentences = before
    .slice(-400)
    .split(/(?<=[.!?])\s+|(?<=[。！？])|\n/)
    .filter((it) => it.trim());
  const question = sentences.findLast((it) => /[?？]|か。?$/.test(it));
  const pointedAt =
    before.length <= LONGEST.leanedOn ? before : `${shorten(before, LONGEST.leanedOn / 2)} ${sentences.at(-1)}`;
  return [
    says(entry.text, "dated") && `said ${entry.at.slice(0, 10)}`,
    Boolean(entry.details.answer && question) && `asked: ${shorten(oneLine(question ?? ""), LONGEST.leanedOn)}`,
    Boolean(entry.details.refers && before) && `after the agent said: ${shorten(oneLine(pointedAt), LONGEST.record)}`,
  ];
}

/** An agent can guess good manners, but not a quoted name, a path or a number. */
const exactness = (text: string) => (/(?<!\w)['"`][^\s'"`]+['"`]|\d|\w[_/.]\w/.test(text) ? 1.4 : 1);

/** The present goal comes first. `goals` has the oldest first. */
export function goalLines(goals: readonly Entry[], material: Material): Line[] {
  return goals.toReversed().map((goal, order) => {
    const text = shorten(goal.text, LONGEST.goal);
    const label = order === 0 ? "Goal" : order === goals.length - 1 ? "First goal" : "Earlier goal";
    const printed = marked(`${label}: ${attributed(text, goal.origin)}`, circumstances(goal, material));
    return { kind: "goal", id: goal.id, text, order, printed };
  });
}

export function ruleLines(
  rules: readonly Rule[],
  material: Material,
  relevance: Relevance,
  overrides: ReadonlyMap<Rule, string>,
): (Ranked & Pick<Rule, "scope">)[] {
  const entries = new Map(material.rules.map((entry) => [entry.id, entry]));
  return rules.map((rule, order) => {
    const text = rule.scope === "project" ? redact(rule.text) : rule.text;
    const { id, scope, origin, guard, temporary, mayReplace, contradicts } = rule;
    const entry = entries.get(id);
    const { salience = 1, repeats = 0 } = entry ?? {};
    const standing = (guard ? 1.5 : 1) * (origin === "agent" ? 0.7 : 1) * (1 + 0.3 * Math.min(repeats, 3));
    const value =
      standing * (0.3 + salience) * exactness(text) * (1 + (0.3 * order) / rules.length) * (1 + 12 * relevance(text));
    const printed = marked(`- ${oneLine(id)} ${attributed(text, origin)}`, [
      temporary && "for now",
      ...describeConditions(rule).map((it) => oneLine(redact(it))),
      guard && "guarded",
      mayReplace && `may replace ${mayReplace}`,
      contradicts && `contradicts ${oneLine(contradicts)}`,
      overrides.has(rule) && `overrides ${oneLine(overrides.get(rule) ?? "")} here`,
      ...circumstances(entry, material),
    ]);
    return { kind: "rule", id, text, scope, order, printed, value };
  });
}

/** People write to the plan too, and nothing redacts that. */
const fromFile = (text: string, length: number) => shorten(oneLine(redact(text.slice(0, 4 * length))), length);

export function factLines(kind: "plan" | "done" | "dead_end", facts: readonly Fact[]): Line[] {
  const label = { plan: "Plan", done: "Done", dead_end: "Dead end" }[kind];
  return facts.map(({ id, text }, order) => {
    const short = fromFile(text, LONGEST.record);
    return { kind, id, text: short, order, printed: `${label}: ${short}` };
  });
}

export function noteLines(notes: readonly Fact[], relevance: Relevance, hasQuery: boolean): Ranked[] {
  return notes.map(({ id, text }, order) => {
    const short = fromFile(text, LONGEST.remark);
    const value = (hasQuery ? 0.1 : 0.4) + 2 * relevance(text);
    return { kind: "note", id, text: short, order, printed: `- ${oneLine(id)} ${short}`, value };
  });
}

function saidLine(kind: "remark" | "earlier", entry: Entry, material: Material, value: number): Ranked {
  const text = shorten(entry.text, LONGEST.remark);
  const printed = marked(`- ${quoted(text)}`, circumstances(entry, material));
  return { kind, id: entry.id, text, order: entry.key, printed, value };
}

/** How close a remark is to the turns that match the query, from 0 to 1. A task's details follow its first mention. */
function nearness({ source }: Entry, { matches }: Material): number {
  const near = matches.map(({ turn, score }) => {
    const distance = (source?.address ?? Infinity) - turn.address;
    return score * score * (distance >= 0 ? 0.9 : 0.85) ** Math.abs(distance);
  });
  return Math.max(0, ...near);
}

/** How much a remark is likely to matter to what the agent does next. */
function remarkValue(remark: Entry, relevance: number, material: Material): number {
  const { details, source, lasting, verdict } = remark;
  const age = material.turns - 1 - (source?.turn ?? 0);
  if (details.statement === "spent" || verdict === "dismissed" || (details.temporary && age >= HOLD_TURNS)) return 0;
  const near = nearness(remark, material);
  // The conversation has moved on, so a one-off order was carried out and a question answered.
  const order = /request|question|proceed/.test(details.statement ?? "");
  const slight = lasting === 0 && remark.salience < LEAST_ORDER && !details.echoes && !verdict;
  if (order && (verdict === "passed" || slight) && near < SAME_TASK) return 0;
  const salience = verdict === "suggested" ? 1 : Math.max(remark.salience, details.answer ? LEAST_VALUE : 0);
  const standing =
    salience * exactness(remark.text) * (1 + 0.2 * 0.97 ** age) * (1 + 0.3 * Math.min(remark.repeats, 3));
  return standing * (1 + 3 * relevance) + near * (0.2 + 2 * salience) + 0.3 * relevance * relevance;
}

/** A few words after a sentence often complete it, and mean little on a line of their own. */
function completes(next: Entry, before: Entry): boolean {
  return (
    next.key === before.key + 1 &&
    next.source?.address === before.source?.address &&
    Math.min(next.text.length, before.text.length) <= LONGEST.fragment &&
    next.text.length + before.text.length < LONGEST.remark / 2 &&
    /[.!。！]$/.test(before.text)
  );
}

/** `shown` is what other lines of the brief already quote. */
export function remarkLines(material: Material, relevance: Relevance, shown: string): Ranked[] {
  const seen = new Set(material.rules.flatMap(({ text, id, details }) => [text, details.echoes ?? id]));
  const worthy = material.remarks
    .toSorted((a, b) => b.key - a.key)
    .flatMap((remark) => {
      const { text, details, id, source } = remark;
      const quotedBelow = source?.address === material.latest?.turn.address && !details.answer && shown.includes(text);
      if (details.repeatOf || quotedBelow || seen.has(id) || (seen.has(text) && !details.answer)) return [];
      seen.add(text);
      const value = remarkValue(remark, relevance(text), material);
      return value < LEAST_VALUE ? [] : { remark, value };
    });
  const lines: Ranked[] = [];
  for (let last = worthy.pop(); last; last = worthy.pop()) {
    const { remark, value } = last;
    const next = worthy.at(-1);
    if (next && completes(next.remark, remark)) {
      const text = `${remark.text}${/[.!]$/.test(remark.text) ? " " : ""}${next.remark.text}`;
      lines.push({ ...saidLine("remark", { ...remark, text }, material, value + next.value), count: 2 });
      worthy.pop();
    } else lines.push(saidLine("remark", remark, material, value));
  }
  return lines;
}

/** The best suggestions from other conversations, without what this one has said again. */
export function earlierLines(material: Material, rules: readonly Rule[], relevance: Relevance): Ranked[] {
  const own = [...material.rules, ...material.remarks];
  const seen = new Set([
    ...rules.map(({ text }) => text),
    ...own.flatMap(({ text, details }) => [text, details.echoes]),
  ]);
  return material.earlier
    .filter(({ entry }) => !seen.has(entry.id) && !seen.has(entry.text))
    .map(({ entry, worth }, order) => ({
      ...saidLine("earlier", entry, material, worth * (1 + 3 * relevance(entry.text))),
      order,
    }));
}

/** The lines that are not the user's own, in the turns that match the query. */
export function pastedIn({ matches }: Material): Fact[] {
  return matches.flatMap(({ turn, entries }) => {
    const lines = turn.role === "user" ? turn.text.split("\n", 200).map((line) => line.trim()) : [];
    const pasted = lines.filter(
      (line) => line && !entries.some(({ text }) => text.includes(line) || line.includes(text)),
    );
    return pasted.map((line) => ({ id: String(turn.turn), text: shorten(line, LONGEST.record) }));
  });
}

export function pastedLines(pasted: readonly Fact[], relevance: Relevance): Line[] {
  return pasted
    .map(({ id, text }, order) => ({ kind: "pasted" as const, id, text, order, printed: `- ${oneLine(text)}` }))
    .filter(({ text }) => relevance(text) >= ASKED_FOR)
    .sort((a, b) => relevance(b.text) - relevance(a.text))
    .slice(0, 3);
}
