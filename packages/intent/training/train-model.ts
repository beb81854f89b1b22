import { KINDS, type Model } from "../src/model/model.js";
import { sigmoid, softmax } from "../src/model/weight-table.js";
import { findClauses } from "../src/offline/find-clauses.js";
import { trainedSplitter } from "../src/offline/splitter.js";
import { chainOdds } from "../src/prose/find-pastes.js";
import { findProse } from "../src/prose/find-prose.js";
import { jointExamples, messageExample, realLessons, writtenLessons } from "./examples.js";
import { fillFrames } from "./fill-frames.js";
import { type Example, type FitOptions, fit } from "./fit.js";
import { lineExamples } from "./line-examples.js";
import { packTable } from "./pack-table.js";
import { seeded } from "./random.js";
import type { Prompt } from "./read-conversations.js";
import type { Message } from "./read-data.js";

const SETTINGS = { epochs: 9, rate: 0.2, dropout: 0.5, decay: 0.005 };
const LINE_SETTINGS = { epochs: 6, rate: 0.15, dropout: 0.3, decay: 0.002 };
/** What a message made from a frame counts for, beside one that was written whole. */
const FRAMED_WEIGHT = 0.5;

const minus = (odds: number[], targets: number[] = []) => odds.map((value, index) => value - (targets[index] ?? 0));
const errorsOf = (odds: (scores: number[][]) => number[][]) => (scores: number[][], targets: number[][]) =>
  odds(scores).map((step, index) => minus(step, targets[index]));

/** Where a clause may be of several kinds, the model's own view divides the target among them. NaN has no target. */
function clauseErrors([scores = []]: number[][], [targets = []]: number[][]): number[][] {
  const kinds = scores.slice(0, KINDS.length);
  const wanted = softmax(kinds.map((value, index) => (targets[index] ? value : -Infinity)));
  const flags = minus(scores.slice(KINDS.length).map(sigmoid), targets.slice(KINDS.length));
  return [[...minus(softmax(kinds), wanted), ...flags.map((error) => error || 0)]];
}

const yesOrNo = errorsOf((scores) => scores.map((step) => step.map(sigmoid)));

function train(examples: Example[], rows: number, options: Partial<FitOptions> = {}) {
  return packTable(fit(examples, { ...SETTINGS, errors: yesOrNo, rows, ...options }));
}

/** Trains every table. The same messages and prompts always give the same model. */
export function trainModel(messages: Message[], prompts: Prompt[]): Model {
  const lines = train(lineExamples(messages, prompts), 14_000, { ...LINE_SETTINGS, errors: errorsOf(chainOdds) });
  const read = (weight: number) => (message: Message) => ({ ...message, ...findProse(message.text, lines), weight });
  const written = messages.map(read(1));
  const samples = [...written, ...fillFrames(messages).map(read(FRAMED_WEIGHT))];
  const joints = train(samples.flatMap(jointExamples), 6000);
  const lessons = [
    ...samples.flatMap(writtenLessons),
    ...prompts.flatMap((prompt) =>
      realLessons(prompt, findClauses(prompt.text, findProse(prompt.text, lines).passages, trainedSplitter(joints))),
    ),
  ];
  const random = seeded(3);
  const wholes = written.map((message) => messageExample(message, random));
  return {
    lines,
    joints,
    clauses: train(
      lessons.map(({ kind }) => kind),
      32_000,
      { errors: clauseErrors },
    ),
    worth: train(
      lessons.map(({ worth }) => worth),
      20_000,
      { rate: 0.08, epochs: 6 },
    ),
    messages: train(wholes, 8000, { dropout: 0.2, errors: errorsOf((scores) => scores.map(softmax)) }),
  };
}
