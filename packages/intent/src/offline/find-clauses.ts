import type { ClauseContext } from "../model/features.js";
import { readWords } from "../model/read-words.js";
import { findJoints, isBound } from "../prose/find-joints.js";
import type { Passage } from "../prose/find-prose.js";
import { headAndTail, type Span, trimSpan } from "../prose/span.js";
import { splitSentences } from "../prose/split-sentences.js";
import type { Splitter } from "./splitter.js";

export interface Clause extends Span, ClauseContext {
  text: string;
  sentence: number;
  /** How likely the user wrote it. */
  own: number;
  /** What introduces it: the rest of its sentence so far, and its heading. */
  leads: string[];
}

const MAX_CLAUSES = 400;
/** How much of a clause, or of each side of a joint, the model reads. */
const MAX_READ = 600;
/** How many joints are weighed in one sentence, and in one message. */
const MAX_JOINTS = 40;
const MAX_ALL_JOINTS = 1200;

function splitClauses(message: string, sentence: Span, splits: Splitter, most: number): Span[] {
  // A list that is one passage needs its heading, such as "Never do these:".
  if (/\n\s*[-*+•・\d]/.test(message.slice(sentence.start, sentence.end))) return [sentence];
  const joints = findJoints(message, sentence).slice(0, most);
  const clauses: Span[] = [];
  let start = sentence.start;
  joints.forEach((joint, index) => {
    const left = message.slice(Math.max(start, joint.start - MAX_READ), joint.start);
    const mark = message.slice(joint.start, joint.end);
    const right = message.slice(joint.end, Math.min(joints[index + 1]?.start ?? sentence.end, joint.end + MAX_READ));
    if (!left || isBound(left, mark, right)) return;
    if (!splits({ ...joint, left: readWords(left), mark, right: readWords(right) })) return;
    clauses.push({ start, end: joint.start });
    start = joint.end;
  });
  return [...clauses, { start, end: sentence.end }].map((span) => trimSpan(message, span));
}

/** The clauses of the user's prose, each read and set beside its neighbours. */
export function findClauses(message: string, passages: Passage[], splits: Splitter): Clause[] {
  const sentences = headAndTail(passages, MAX_CLAUSES).flatMap((passage) =>
    splitSentences(message, passage).map((span) => ({ span, passage })),
  );
  const kept = headAndTail(sentences, MAX_CLAUSES);
  const found = kept.flatMap(({ span, passage }, sentence) =>
    splitClauses(message, span, splits, Math.min(MAX_JOINTS, MAX_ALL_JOINTS / kept.length)).map((clause) => ({
      ...clause,
      sentence,
      passage,
      opening: message.slice(span.start, Math.min(clause.start, span.start + MAX_READ)),
      asked: /[?？]$|(?:[すうん]か|かな|[吗嗎呢])[。.]?$/.test(
        message.slice(Math.max(span.start, span.end - 4), span.end),
      ),
    })),
  );
  const spans = headAndTail(found, MAX_CLAUSES).filter(({ start, end }) => end > start);
  const clauses: Clause[] = [];
  for (const { passage, opening, ...span } of spans) {
    const text = message.slice(span.start, span.end);
    const before = clauses.at(-1);
    clauses.push({
      ...span,
      text,
      leads: [opening, passage.heading ?? ""].filter(Boolean),
      reading: readWords(text.slice(0, MAX_READ)),
      before: before?.reading,
      heading: passage.heading ? readWords(passage.heading) : undefined,
      listed: passage.listed,
      own: passage.own,
      opensSentence: before?.sentence !== span.sentence,
      among: spans.length,
    });
  }
  return clauses;
}
