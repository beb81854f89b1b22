import type { BuiltInIntent, StatementKind } from "../types.js";
import type { WeightTable } from "./weight-table.js";

export const KINDS: readonly StatementKind[] = [
  "goal",
  "rule",
  "temporary",
  "fact",
  "request",
  "question",
  "withdrawal",
  "proceed",
  "remark",
];

export const INTENTS: readonly BuiltInIntent[] = [
  "PROBLEM_DEFINITION",
  "CONSTRAINT_ADDITION",
  "REFINEMENT",
  "QUESTION",
  "UNCLEAR",
];

export interface Model {
  /** Three outputs: whether a line is pasted, whether a paste starts with it, and whether one ends before it. */
  lines: WeightTable;
  /** One output: whether a sentence parts at a joint. */
  joints: WeightTable;
  /** An output for each of `KINDS`, then whether the clause revises, then whether it is permanent. */
  clauses: WeightTable;
  /** Two outputs: whether a clause is a lasting rule, and whether it still matters later. */
  worth: WeightTable;
  /** An output for each of `INTENTS`. */
  messages: WeightTable;
}
