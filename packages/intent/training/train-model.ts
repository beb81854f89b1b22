import { INTENTS, KINDS, type Model } from "../src/model/model.js";
import { clauseExamples, jointExamples, messageExample } from "./examples.js";
import { fillFrames } from "./fill-frames.js";
import { fit } from "./fit.js";
import { packTable } from "./pack-table.js";
import { seeded } from "./random.js";
import type { Message } from "./read-data.js";

const SETTINGS = { epochs: 8, rate: 0.2, dropout: 0.5, decay: 0.005, minCount: 2 };

/** Trains the three tables. The same messages always give the same model. */
export function trainModel(messages: Message[]): Model {
  const all = [...messages, ...fillFrames(messages)];
  const random = seeded(3);
  return {
    joints: packTable(fit(all.flatMap(jointExamples), { ...SETTINGS, choices: 0 }), 8000),
    clauses: packTable(fit(all.flatMap(clauseExamples), { ...SETTINGS, choices: KINDS.length }), 45_000),
    messages: packTable(
      fit(
        messages.map((message) => messageExample(message, random)),
        { ...SETTINGS, choices: INTENTS.length },
      ),
      10_000,
    ),
  };
}
