import { messageFeatures } from "../model/features.js";
import { INTENTS, type Model } from "../model/model.js";
import { score, softmax } from "../model/weight-table.js";
import { findProse } from "../prose/find-prose.js";
import { headAndTail } from "../prose/span.js";
import type { BuiltInIntent, Classification } from "../types.js";
import { findClauses, trainedSplitter } from "./find-clauses.js";
import { judgeClause } from "./judge-clause.js";

const REASONS: Record<BuiltInIntent, string> = {
  PROBLEM_DEFINITION: "States a goal, a task or a problem to solve.",
  CONSTRAINT_ADDITION: "Adds a requirement or a limit.",
  REFINEMENT: "Adjusts or details earlier work.",
  QUESTION: "Asks something.",
  UNCLEAR: "Holds no task, limit or question.",
};
const SECOND_INTENT_ABOVE = 0.25;
/** The clauses that decide a long message's intents. */
const INTENT_CLAUSES = 12;

export function classifyOffline(message: string, model: Model): Classification {
  const { passages, pasted } = findProse(message);
  const clauses = findClauses(message, passages, trainedSplitter(model.joints));
  if (clauses.length === 0) {
    const reason = "Holds none of the user's own prose.";
    return { intents: ["UNCLEAR"], confidence: "high", reason, statements: [], source: "offline" };
  }
  const judged = clauses.map((clause) => ({ reading: clause.reading, statement: judgeClause(clause, model.clauses) }));
  const statements = judged.map(({ statement }) => statement);
  const kinds = headAndTail(judged, INTENT_CLAUSES).map(({ reading, statement }) => ({
    reading,
    kind: statement.sure ? statement.kind : "unsure",
  }));
  const odds = softmax(score(model.messages, messageFeatures(kinds, pasted)));
  const ranked = INTENTS.map((intent, index) => ({ intent, odds: odds[index] ?? 0 })).sort((a, b) => b.odds - a.odds);
  const [first = { intent: "UNCLEAR", odds: 0 }, runnerUp] = ranked;
  const limits = statements.some(({ kind, sure }) => sure && (kind === "rule" || kind === "temporary"));
  const likely =
    runnerUp && runnerUp.odds > SECOND_INTENT_ABOVE && runnerUp.intent !== "UNCLEAR" ? runnerUp.intent : undefined;
  const second = limits && first.intent !== "CONSTRAINT_ADDITION" ? "CONSTRAINT_ADDITION" : likely;
  const intents = second ? [first.intent, second] : [first.intent];
  return {
    intents,
    confidence: first.odds > 0.75 ? "high" : first.odds > 0.5 ? "medium" : "low",
    reason: intents.map((intent) => REASONS[intent]).join(" "),
    statements,
    source: "offline",
  };
}
