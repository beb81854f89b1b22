import type { Model } from "../model/model.js";
import { findProse } from "../prose/find-prose.js";
import type { Classification } from "../types.js";
import { findClauses } from "./find-clauses.js";
import { judgeClause } from "./judge-clause.js";
import { judgeMessage } from "./judge-message.js";
import { trainedSplitter } from "./splitter.js";

/** Finds the user's own prose, splits it into clauses, and labels each clause and then the whole. */
export function classifyOffline(message: string, model: Model): Classification {
  const { passages, pasted } = findProse(message, model.lines);
  const judged = findClauses(message, passages, trainedSplitter(model.joints)).map((clause) => ({
    reading: clause.reading,
    statement: judgeClause(clause, model),
  }));
  const statements = judged.map(({ statement }) => statement);
  return { ...judgeMessage(judged, pasted, model.messages), statements, source: "offline" };
}
