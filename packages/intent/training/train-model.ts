import { INTENTS, KINDS, type Model } from "../src/model/model.js";
import { clauseExamples, jointExamples, messageExample } from "./examples.js";
import { fillFrames } from "./fill-frames.js";
import { type Example, fit } from "./fit.js";
import { packTable } from "./pack-table.js";
import { seeded } from "./random.js";
import type { Message } from "./read-data.js";

const SETTINGS = { epochs: 9, rate: 0.2, dropout: 0.5, decay: 0.005, minCount: 2 };
/** What a message made from a frame counts for, beside one that was written whole. */
const FRAMED_WEIGHT = 0.5;
/** Nearly every message of a pair holds a rule, and at full weight they would make rules seem commoner than they are. */
const PAIRED_WEIGHT = 0.5;

const isPaired = ({ file }: Message) => file.includes("-changes-");
const weighted = (examples: Example[], by: number) =>
  examples.map((example) => ({ ...example, weight: example.weight * by }));

/** Trains the three tables. The same messages always give the same model. */
export function trainModel(messages: Message[]): Model {
  const framed = fillFrames(messages);
  const examples = (of: (message: Message) => Example[]) => [
    ...messages.flatMap((message) => weighted(of(message), isPaired(message) ? PAIRED_WEIGHT : 1)),
    ...weighted(framed.flatMap(of), FRAMED_WEIGHT),
  ];
  const random = seeded(3);
  const wholes = messages.filter((message) => !isPaired(message)).map((message) => messageExample(message, random));
  return {
    joints: packTable(fit(examples(jointExamples), { ...SETTINGS, choices: 0 }), 8000),
    clauses: packTable(fit(examples(clauseExamples), { ...SETTINGS, choices: KINDS.length }), 52_000),
    messages: packTable(fit(wholes, { ...SETTINGS, dropout: 0.2, choices: INTENTS.length }), 10_000),
  };
}
