// Measures on owners and files that the model has not seen: `npx tsx packages/intent/training/cross-validate.ts FILE`.
import { classifyOffline } from "../src/offline/classify-offline.js";
import type { Span } from "../src/prose/span.js";
import type { Statement } from "../src/types.js";
import { readConversations } from "./read-conversations.js";
import { readData } from "./read-data.js";
import { trainModel } from "./train-model.js";

const FOLDS = 3;
const prompts = readConversations(process.argv[2]);
const messages = readData();
const groups = [...new Set([...prompts.map(({ owner }) => owner), ...messages.map(({ file }) => file)])];
const tallies = new Map<string, boolean[]>();

const tally = (name: string, hit: boolean) => tallies.set(name, [...(tallies.get(name) ?? []), hit]);
const meets = (a: Span) => (b: Span) => a.start < b.end && b.start < a.end;
const isPinned = ({ kind, sure }: Statement) => kind === "rule" && sure;

for (let fold = 0; fold < FOLDS; fold++) {
  const heldOut = (group: string) => groups.indexOf(group) % FOLDS === fold;
  const model = trainModel(
    messages.filter(({ file }) => !heldOut(file)),
    prompts.filter(({ owner }) => !heldOut(owner)),
  );
  for (const { text, labels, pasted } of prompts.filter(({ owner }) => heldOut(owner))) {
    const { statements } = classifyOffline(text, model);
    for (const paste of pasted) tally("real: a paste yields no statement", !statements.some(meets(paste)));
    for (const pin of statements.filter(isPinned)) tally("real: a pinned rule is labelled", labels.some(meets(pin)));
    for (const rule of labels.filter(({ name }) => name === "rules")) {
      const found = statements.filter(meets(rule));
      tally("real: a rule is read as the user's own", found.length > 0);
      tally("real: a rule is pinned", found.some(isPinned));
    }
  }
  for (const { text, intents, marks } of messages.filter(({ file }) => heldOut(file))) {
    const result = classifyOffline(text, model);
    const pins = result.statements.filter(isPinned);
    const rules = marks.filter(({ kind }) => kind === "rule");
    tally("written: the first intent is right", new Set<unknown>(intents).has(result.intents[0]));
    for (const rule of rules) tally("written: a rule is pinned", pins.some(meets(rule)));
    if (rules.length === 0) tally("written: a message with no rule gets one", pins.length > 0);
  }
}

for (const [name, hits] of [...tallies].sort()) {
  console.log(`${name}: ${((100 * hits.filter(Boolean).length) / hits.length).toFixed(1)}% of ${hits.length}`);
}
