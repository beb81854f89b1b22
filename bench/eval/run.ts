// Scores the briefs of whole labelled conversations: `npm run eval -- [FILE] [--answers FOLDER] [--misses] [--json]`.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "@cc/base";
import { readConversations } from "./conversations.js";
import { evaluate } from "./evaluate.js";
import { recordedReviewer } from "./recorded-reviewer.js";

const AMOUNTS = /tokens|wrongRules/i;
const FLAG = { type: "boolean" } as const;
const asTyped = (path: string) => resolve(process.env.INIT_CWD ?? ".", path);

try {
  const options = { answers: { type: "string" }, misses: FLAG, json: FLAG } as const;
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  const files = positionals.length > 0 ? positionals.map(asTyped) : ["test/quality/fixtures/conversations.jsonl"];
  const recorded = values.answers ? recordedReviewer(asTyped(values.answers)) : undefined;
  const figures = await evaluate(files.flatMap(readConversations), recorded?.reviewer);
  if (recorded?.unanswered.length) {
    console.error("Have a large model answer each of these into a file ending in .answer, and run again:");
    console.error(recorded.unanswered.join("\n"));
    process.exit(3);
  }
  if (values.json) console.log(JSON.stringify(figures));
  for (const [name, { mean, count, misses }] of values.json ? [] : Object.entries(figures).sort()) {
    const value = AMOUNTS.test(name) ? `${mean.toFixed(mean < 10 ? 2 : 0)} ` : `${(100 * mean).toFixed(1)}%`;
    console.log(`${name.padEnd(10)} ${value.padStart(7)}  of ${count}`);
    for (const miss of values.misses ? new Set(misses) : []) console.log(`    ${JSON.stringify(miss.slice(0, 200))}`);
  }
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
