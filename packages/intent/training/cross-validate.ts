// Measures on held-out files, each written apart from the rest: `npx tsx packages/intent/training/cross-validate.ts`.
import { classifyOffline } from "../src/offline/classify-offline.js";
import { markOf } from "./examples.js";
import { readData } from "./read-data.js";
import { trainModel } from "./train-model.js";

const FOLDS = 4;
const messages = readData();
const files = [...new Set(messages.map(({ file }) => file))];
const tallies = new Map<string, boolean[]>();

function tally(name: string, hit: boolean): void {
  const hits = tallies.get(name) ?? [];
  hits.push(hit);
  tallies.set(name, hits);
}

for (let fold = 0; fold < FOLDS; fold++) {
  const heldOut = new Set(files.filter((_, index) => index % FOLDS === fold));
  const model = trainModel(messages.filter(({ file }) => !heldOut.has(file)));
  for (const { file, text, intents, marks } of messages.filter(({ file }) => heldOut.has(file))) {
    const result = classifyOffline(text, model);
    tally(
      "first intent is right",
      intents.some((intent) => intent === result.intents[0]),
    );
    for (const mark of marks) {
      const own = result.statements.filter((statement) => markOf(statement, [mark]));
      const found = own.some(({ kind, sure }) => kind === mark.kind && sure);
      tally(`sure of a ${mark.kind}`, found);
      if (mark.kind !== "rule") continue;
      tally(`sure of a rule, ${file.slice(0, 2)}`, found);
      tally("a rule is in one piece", own.length === 1);
      tally("a changed rule revises", own.some(({ revises }) => revises >= 0.5) === mark.revises);
    }
    if (marks.some(({ kind }) => kind === "rule")) continue;
    tally(
      "false rule in a message with none",
      result.statements.some(({ kind, sure }) => kind === "rule" && sure),
    );
  }
}

for (const [name, hits] of [...tallies].sort()) {
  console.log(`${name}: ${((100 * hits.filter(Boolean).length) / hits.length).toFixed(1)}% of ${hits.length}`);
}
