import { clauseFeatures } from "../model/features.js";
import { KINDS } from "../model/model.js";
import { score, sigmoid, softmax, type WeightTable } from "../model/weight-table.js";
import type { Statement, StatementKind } from "../types.js";
import type { Clause } from "./find-clauses.js";
import { isPlainOrder } from "./plain-order.js";

/** How likely a statement of each kind still matters many turns later. */
const WORTH: Record<StatementKind, number> = {
  goal: 0.7,
  rule: 1,
  temporary: 0.3,
  fact: 0.45,
  request: 0.03,
  question: 0.005,
  withdrawal: 0.1,
  proceed: 0,
  remark: 0.005,
};
const SURE_ABOVE = 0.65;
/** A goal shades into a request, and ordinary messages seldom pass for one. */
const SURE_OF_GOAL_ABOVE = 0.5;
/** Log-odds. An unfamiliar subject must not outweigh the form of a plain order. */
const ORDER_BONUS = 3.5;
/** Log-odds. Rules are rarer in use than in the data, most of all inside a longer message. */
const RARITY = { alone: 0.2, inside: 0.6 };
const SHORT = 12;

function ruleBias(clause: Clause): number {
  const alone = clause.among === 1 && clause.reading.tags.length <= SHORT;
  return (isPlainOrder(clause) ? ORDER_BONUS : 0) - (alone ? RARITY.alone : RARITY.inside);
}

const round = (value: number) => Math.round(value * 1000) / 1000;

export function judgeClause(clause: Clause, table: WeightTable): Statement {
  const scores = score(table, clauseFeatures(clause));
  const bias = ruleBias(clause);
  const odds = softmax(KINDS.map((name, index) => (scores[index] ?? 0) + (name === "rule" ? bias : 0)));
  const best = Math.max(...odds);
  const kind = KINDS[odds.indexOf(best)] ?? "remark";
  const sure = best > (kind === "goal" ? SURE_OF_GOAL_ABOVE : SURE_ABOVE);
  const { text, start, end, sentence } = clause;
  return {
    text,
    start,
    end,
    sentence,
    kind,
    sure,
    lasting: round(odds[KINDS.indexOf("rule")] ?? 0),
    salience: round(KINDS.reduce((sum, name, index) => sum + WORTH[name] * (odds[index] ?? 0), 0)),
    revises: round(Math.max(sigmoid(scores[KINDS.length]), odds[KINDS.indexOf("withdrawal")] ?? 0)),
    permanent: kind === "rule" && sure && sigmoid(scores[KINDS.length + 1]) > 0.5,
  };
}
