import { CcError } from "@cc/base";
import type { Classification, ClassifierOptions } from "../types.js";
import { applyClaims, applyIntents } from "./apply-verdict.js";
import { askModel } from "./ask-model.js";
import { buildPrompt } from "./build-prompt.js";
import { intentLabels } from "./labels.js";
import { parseVerdict } from "./parse-verdict.js";
import { findQuote, proseRuns, selectProse } from "./prose.js";

/**
 * Has an LLM review the offline classification of `text`. Only the user's own prose is sent.
 * Never throws: on any failure the result is `offline`, with `fallback` saying why.
 */
export async function classifyWithLlm(
  text: string,
  options: ClassifierOptions,
  offline: Classification,
): Promise<Classification> {
  try {
    const runs = proseRuns(text, selectProse(offline.statements));
    if (runs.length === 0) return offline;
    const prose = runs.map(({ start, end }) => text.slice(start, end)).join("\n");
    const labels = intentLabels(options.intents);
    const verdict = parseVerdict(await askModel(buildPrompt(prose, labels), options), labels.keys());
    const found = verdict.claims?.flatMap((claim) => {
      const span = findQuote(text, runs, claim.quote);
      return span ? { ...claim, ...span } : [];
    });
    const statements = found
      ? applyClaims(offline.statements, found, verdict)
      : applyIntents(offline.statements, verdict);
    const { intents, confidence, reason } = verdict;
    return { intents, confidence, reason, statements, source: "llm" };
  } catch (error) {
    // Only our own messages are known to be free of secrets.
    return { ...offline, fallback: error instanceof CcError ? error.message : "The LLM could not be asked." };
  }
}
