import { CcError } from "@cc/base";
import { type Edit, readAnswer } from "../review/answer.js";
import { proseToReview } from "../review/prose.js";
import { buildPrompt } from "../review/request.js";
import type { Classification, ClassifierOptions, Statement } from "../types.js";
import { askModel } from "./ask-model.js";

const KINDS = { rule: "rule", always: "rule", hold: "temporary", goal: "goal" } as const;

function relabel(statement: Statement, edits: readonly Edit[]): Statement {
  for (const edit of edits) {
    if (!(edit.do === "rule" || edit.do === "always" || edit.do === "hold" || edit.do === "goal")) continue;
    if (!edit.quote.includes(statement.text) && !statement.text.includes(edit.quote)) continue;
    const kind = KINDS[edit.do];
    const lasting = kind === "rule" ? 1 : statement.lasting;
    return { ...statement, kind, sure: true, lasting, salience: 1, permanent: edit.do === "always" };
  }
  return statement;
}

/**
 * Has an LLM review one message, with no conversation around it. Only the user's own prose is sent.
 * Never throws: on any failure the result is `offline`, with `fallback` saying why.
 */
export async function classifyWithLlm(
  text: string,
  options: ClassifierOptions,
  offline: Classification,
): Promise<Classification> {
  try {
    const input = {
      listed: [],
      turns: [{ prose: proseToReview(text, offline.statements) }],
      intents: options.intents ?? [],
    };
    if (input.turns[0]?.prose.length === 0) return offline;
    const { edits, labels } = readAnswer(await askModel(buildPrompt(input), options), input);
    return { ...offline, ...labels, statements: offline.statements.map((it) => relabel(it, edits)), source: "llm" };
  } catch (error) {
    // Only our own messages are known to be free of secrets.
    return { ...offline, fallback: error instanceof CcError ? error.message : "The LLM could not be asked." };
  }
}
