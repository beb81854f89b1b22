import { clauseFeatures, jointFeatures, messageFeatures } from "../src/model/features.js";
import { INTENTS, KINDS } from "../src/model/model.js";
import { type Clause, findClauses } from "../src/offline/find-clauses.js";
import type { Splitter } from "../src/offline/splitter.js";
import { findProse } from "../src/prose/find-prose.js";
import type { Span } from "../src/prose/span.js";
import type { BuiltInIntent, StatementKind } from "../src/types.js";
import type { Example } from "./fit.js";
import type { Random } from "./random.js";
import type { Mark, Message } from "./read-data.js";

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

export function markOf(span: Span, marks: Mark[]): Mark | undefined {
  return marks
    .filter((mark) => overlap(mark, span) * 2 > Math.min(length(mark), length(span)))
    .sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind))[0];
}

/** Whether the marks part at a joint. They say nothing about a joint in unmarked text. */
function parts(joint: Span, marks: Mark[]): boolean | undefined {
  if (marks.some(({ start, end }) => start < joint.start && end > joint.end)) return false;
  return marks.some((mark) => overlap(mark, joint) >= 0) || undefined;
}

function clausesOf({ text }: Message, splits: Splitter): Clause[] {
  return findClauses(text, findProse(text).passages, splits);
}

const markedClauses = (message: Message) => clausesOf(message, (joint) => parts(joint, message.marks) ?? false);

export function jointExamples(message: Message): Example[] {
  const examples: Example[] = [];
  clausesOf(message, (joint) => {
    const split = parts(joint, message.marks);
    if (split !== undefined) examples.push({ features: jointFeatures(joint), targets: [Number(split)], weight: 1 });
    return split ?? false;
  });
  return examples;
}

/** The clauses as marked, and each sentence whole, since the splitter leaves a doubtful joint alone. */
export function clauseExamples(message: Message): Example[] {
  const marked = markedClauses(message);
  const whole = clausesOf(message, () => false).filter(({ text }) => !marked.some((clause) => clause.text === text));
  return [...marked, ...whole].map((clause, index) => {
    const { kind = "remark", revises = false, permanent = false } = markOf(clause, message.marks) ?? {};
    const targets = [...KINDS.map((name) => name === kind), revises, permanent].map(Number);
    return { features: clauseFeatures(clause), targets, weight: index < marked.length ? 1 : 0.5 };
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

export function messageExample(message: Message, random: Random): Example {
  const clauses = markedClauses(message);
  const shares = intentShares(message, clauses);
  const kinds = clauses.map((clause) => ({
    reading: clause.reading,
    kind: random() < UNSURE_SHARE ? "unsure" : (markOf(clause, message.marks)?.kind ?? "remark"),
  }));
  return {
    features: messageFeatures(kinds, findProse(message.text).pasted),
    targets: INTENTS.map((intent) => shares[intent] ?? 0),
    // The data holds far more limits than real conversations do.
    weight: message.intents[0] === "CONSTRAINT_ADDITION" ? 0.4 : 1,
  };
}
