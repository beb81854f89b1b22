// Classifies a few messages with the LLM that CLASSIFIER_API_URL names, beside the offline classifier:
// `npx tsx test/mcp/check-real-llm.ts`. It fails if the model never answers, or if a statement is not the user's words.

import { type Classification, createClassifier } from "@cc/intent";
import { resolveSettings } from "@cc/settings";

/** Each with whether it holds a lasting rule. */
const MESSAGES: [text: string, rule: boolean][] = [
  ["I want to build a ticket shop for our theatre.", false],
  ["Never send customer data to third parties.", true],
  ["Fix the header, and from now on write all comments in English.", true],
  ["Which payment providers work in Norway?", false],
  ["Hm, it never loads, no idea why", false],
  ["Rename the cart module.", false],
  ["テストは必ずvitestで書いてください。", true],
  ["以后不要修改 legacy 目录。", true],
];
/** A model on a CPU is slow to read its first prompt. */
const TIMEOUT_MS = 120_000;

const { classifier } = resolveSettings({ env: process.env, cwd: process.cwd(), readOnly: true }).options;
if (!classifier) throw new Error("Set CLASSIFIER_API_URL, such as http://127.0.0.1:8080/v1/chat/completions.");
const llm = createClassifier({ ...classifier, timeoutMs: TIMEOUT_MS });
const offline = createClassifier();
const pinsRule = ({ statements }: Classification) => statements.some(({ kind, sure }) => sure && kind === "rule");

const rows = [];
for (const [text, rule] of MESSAGES) {
  const startedAt = performance.now();
  const result = await llm.classify(text);
  rows.push({
    text,
    intents: result.intents.join(),
    answered: result.source === "llm",
    verbatim: result.statements.every((statement) => statement.text === text.slice(statement.start, statement.end)),
    right: pinsRule(result) === rule,
    rightOffline: pinsRule(await offline.classify(text)) === rule,
    ms: Math.round(performance.now() - startedAt),
  });
  if (result.fallback) console.error(result.fallback);
}
console.table(rows);
process.exitCode = rows.some((row) => row.answered) && rows.every((row) => row.verbatim) ? 0 : 1;
