import { messageFeatures } from "../model/features.js";
import { INTENTS } from "../model/model.js";
import type { Reading } from "../model/read-words.js";
import { score, softmax, type WeightTable } from "../model/weight-table.js";
import { headAndTail } from "../prose/span.js";
import type { BuiltInIntent, Classification, Statement } from "../types.js";

const REASONS: Record<BuiltInIntent, string> = {
  PROBLEM_DEFINITION: "States a goal, a task or a problem to solve.",
  CONSTRAINT_ADDITION: "Adds a requirement or a limit.",
  REFINEMENT: "Adjusts or details earlier work.",
  QUESTION: "Asks something.",
  UNCLEAR: "Holds no task, limit or question.",
};
const SECOND_INTENT_ABOVE = 0.25;
/** The clauses that decide a long message's intents. */
const MAX_CLAUSES = 12;

const isLimit = ({ kind }: Statement) => kind === "rule" || kind === "temporary";

/** How far the statements bear out that a message adds a limit. The intents should not contradict them. */
function supportForLimit(statements: Statement[]): number {
  if (statements.every((statement) => isLimit(statement) && statement.sure)) return 10;
  return statements.some((statement) => statement.kind === "withdrawal" || (isLimit(statement) && statement.sure))
    ? 1
    : 0.25;
}

/** The intents of a message, given its labelled clauses. */
export function judgeMessage(
  clauses: { reading: Reading; statement: Statement }[],
  pasted: boolean,
  table: WeightTable,
): Pick<Classification, "intents" | "confidence" | "reason"> {
  if (clauses.length === 0)
    return { intents: ["UNCLEAR"], confidence: "high", reason: "Holds none of the user's own prose." };
  const statements = clauses.map(({ statement }) => statement);
  const kinds = headAndTail(clauses, MAX_CLAUSES).map(({ reading, statement }) => ({
    reading,
    kind: statement.sure ? statement.kind : "unsure",
  }));
  const support = Math.log(supportForLimit(statements));
  const scores = score(table, messageFeatures(kinds, pasted));
  const odds = softmax(scores.map((value, index) => value + (INTENTS[index] === "CONSTRAINT_ADDITION" ? support : 0)));
  const oddsOf = (intent: BuiltInIntent) => odds[INTENTS.indexOf(intent)] ?? 0;
  const [first = "UNCLEAR", ...others] = INTENTS.toSorted((a, b) => oddsOf(b) - oddsOf(a));
  const limited = statements.some((statement) => isLimit(statement) && statement.sure);
  const second =
    others.find((intent) => limited && intent === "CONSTRAINT_ADDITION") ??
    others.find((intent) => intent !== "UNCLEAR" && oddsOf(intent) > SECOND_INTENT_ABOVE);
  const intents = second ? [first, second] : [first];
  return {
    intents,
    confidence: oddsOf(first) > 0.75 ? "high" : oddsOf(first) > 0.5 ? "medium" : "low",
    reason: intents.map((intent) => REASONS[intent]).join(" "),
  };
}
