// Trains, and writes the weights into the source: `npx tsx packages/intent/training/train.ts CONVERSATIONS.jsonl`.
import { writeFileSync } from "node:fs";
import { readConversations } from "./read-conversations.js";
import { fingerprint, readData } from "./read-data.js";
import { trainModel } from "./train-model.js";

const prompts = readConversations(process.argv[2]);
const messages = readData();
const source = `// Written by training/train.ts. Do not edit.
import type { Model } from "./model.js";

export const trainedOn = "${fingerprint()}";

export const trainedModel: Model = ${JSON.stringify(trainModel(messages, prompts), null, 2)};
`;
writeFileSync(new URL("../src/model/weights.generated.ts", import.meta.url), source);
console.log(
  `Trained on ${messages.length} messages and ${prompts.length} prompts. The weights take ${Math.round(source.length / 1000)} kB.`,
);
