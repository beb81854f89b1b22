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

const isSureLimit = (statement: Statement) => isLimit(statement) && statement.sure;
const isTask = ({ kind }: Statement) => kind === "goal" || kind === "request";

/** The factor by which the statements bear out an intent, so that the two do not contradict each other. */
function support(intent: BuiltInIntent, statements: Statement[]): number {
  if (intent === "UNCLEAR") {
    return statements.some((one) => isTask(one) || isLimit(one) || one.kind === "question") ? 0.1 : 1;
  }
  if (intent !== "CONSTRAINT_ADDITION") return 1;
  // A message that opens with its task is about that task, whatever limits follow.
  if (statements.some(isSureLimit))
    return statements.slice(0, 1).some(isTask) || statements.some(({ kind }) => kind === "goal") ? 0.05 : 10;
  return statements.some(({ kind }) => kind === "withdrawal") ? 1 : 0.25;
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
  const scores = score(table, messageFeatures(kinds, pasted));
  const odds = softmax(INTENTS.map((intent, index) => (scores[index] ?? 0) + Math.log(support(intent, statements))));
  const oddsOf = (intent: BuiltInIntent) => odds[INTENTS.indexOf(intent)] ?? 0;
  const [first = "UNCLEAR", ...others] = INTENTS.toSorted((a, b) => oddsOf(b) - oddsOf(a));
  const limited = statements.some(isSureLimit);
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
