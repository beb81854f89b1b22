import { clauseFeatures, jointFeatures, messageFeatures } from "../src/model/features.js";
import { INTENTS, KINDS } from "../src/model/model.js";
import { type Clause, findClauses } from "../src/offline/find-clauses.js";
import type { Splitter } from "../src/offline/splitter.js";
import type { findProse } from "../src/prose/find-prose.js";
import type { Span } from "../src/prose/span.js";
import type { BuiltInIntent, StatementKind } from "../src/types.js";
import type { Example } from "./fit.js";
import type { Random } from "./random.js";
import type { Label, Prompt } from "./read-conversations.js";
import type { Mark, Message } from "./read-data.js";

/** A message with the passages that the user wrote. */
export type Sample = Message & ReturnType<typeof findProse> & { weight: number };

/** A clause that holds several marks takes the one whose loss would cost most. */
const PRECEDENCE: StatementKind[] = [
  "rule",
  "goal",
  "temporary",
  "withdrawal",
  "fact",
  "request",
  "question",
  "proceed",
];

const overlap = (a: Span, b: Span) => Math.min(a.end, b.end) - Math.max(a.start, b.start);
const length = ({ start, end }: Span) => end - start;
const covers = (a: Span, b: Span) => overlap(a, b) * 2 > Math.min(length(a), length(b));

function markOf(span: Span, marks: Mark[]): Mark | undefined {
  return marks
    .filter((mark) => covers(mark, span))
    .sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind))[0];
}

/** Whether the marks part at a joint. They say nothing about a joint in unmarked text. */
function parts(joint: Span, marks: Mark[]): boolean | undefined {
  if (marks.some(({ start, end }) => start < joint.start && end > joint.end)) return false;
  return marks.some((mark) => overlap(mark, joint) >= 0) || undefined;
}

const clausesOf = ({ text, passages }: Sample, splits: Splitter) => findClauses(text, passages, splits);
const single = (features: string[], targets: number[], weight: number): Example => ({
  steps: [{ features, targets }],
  weight,
});

const markedClauses = (message: Sample) => clausesOf(message, (joint) => parts(joint, message.marks) ?? false);

export function jointExamples(message: Sample): Example[] {
  const examples: Example[] = [];
  clausesOf(message, (joint) => {
    const split = parts(joint, message.marks);
    if (split !== undefined) examples.push(single(jointFeatures(joint), [Number(split)], message.weight));
    return split ?? false;
  });
  return examples;
}

/** What a clause teaches the table of kinds, and the table of worth. */
export interface Lesson {
  kind: Example;
  worth: Example;
}

const MATTERS: StatementKind[] = ["rule", "fact", "goal"];

/** The clauses as marked, and each sentence whole, since the splitter leaves a doubtful joint alone. */
export function writtenLessons(message: Sample): Lesson[] {
  const marked = markedClauses(message);
  const whole = clausesOf(message, () => false).filter(({ text }) => !marked.some((clause) => clause.text === text));
  return [...marked, ...whole].map((clause, index) => {
    const { kind = "remark", revises = false, permanent = false } = markOf(clause, message.marks) ?? {};
    const [features, weight] = [clauseFeatures(clause), message.weight * (index < marked.length ? 1 : 0.5)];
    return {
      kind: single(features, [...KINDS.map((name) => name === kind), revises, permanent].map(Number), weight),
      worth: { ...single(features, [kind === "rule", MATTERS.includes(kind)].map(Number), weight), skewed: true },
    };
  });
}

/** By a real clause's label: the kinds that it may be of, its two targets of worth, and what those count for. */
const LABELLED: Record<Label["name"] | "none", { kinds: StatementKind[]; worth: number[]; weight: number }> = {
  rules: { kinds: ["rule"], worth: [1, 1], weight: 10 },
  holds: { kinds: ["temporary"], worth: [0, 0], weight: 1 },
  goals: { kinds: ["goal"], worth: [0, 0], weight: 1 },
  ok: { kinds: ["rule", "fact", "request", "temporary", "withdrawal"], worth: [0.3, 0.8], weight: 1 },
  none: { kinds: ["fact", "request", "question", "withdrawal", "proceed", "remark"], worth: [0, 0], weight: 1 },
};

/** The clauses of a real prompt. Whether they revise or are permanent is not labelled. */
export function realLessons(prompt: Prompt, clauses: Clause[]): Lesson[] {
  return clauses.map((clause) => {
    const { kinds, worth, weight } = LABELLED[prompt.labels.find((label) => covers(label, clause))?.name ?? "none"];
    const features = clauseFeatures(clause);
    const targets = [...KINDS.map((kind) => Number(kinds.includes(kind))), Number.NaN, Number.NaN];
    return { kind: single(features, targets, prompt.weight), worth: single(features, worth, prompt.weight * weight) };
  });
}

/** How often a kind is hidden from the intent model, which in use gets many that are unsure. */
const UNSURE_SHARE = 0.3;

/** Each label's share. A report of a fault that asks for nothing is labelled unclear, but also states a problem. */
function intentShares({ intents, marks }: Message, clauses: Clause[]): Partial<Record<BuiltInIntent, number>> {
  const [first = "UNCLEAR", second] = intents;
  if (second) return { [first]: 0.65, [second]: 0.35 };
  const faulty = clauses.some(({ reading }) => reading.tags.includes("FAULT") || reading.tags.includes("FAILS"));
  return first === "UNCLEAR" && marks.length === 0 && faulty
    ? { PROBLEM_DEFINITION: 0.6, UNCLEAR: 0.4 }
    : { [first]: 1 };
}

export function messageExample(message: Sample, random: Random): Example {
  const clauses = markedClauses(message);
  const shares = intentShares(message, clauses);
  const kinds = clauses.map((clause) => ({
    reading: clause.reading,
    kind: random() < UNSURE_SHARE ? "unsure" : (markOf(clause, message.marks)?.kind ?? "remark"),
  }));
  const targets = INTENTS.map((intent) => shares[intent] ?? 0);
  // The data holds far more limits than real conversations do.
  return single(
    messageFeatures(kinds, message.pasted),
    targets,
    message.intents[0] === "CONSTRAINT_ADDITION" ? 0.4 : 1,
  );
}
