import { CcError } from "@cc/base";
import { trainedModel } from "./model/weights.generated.js";
import { classifyOffline } from "./offline/classify-offline.js";
import { customIntentMatcher } from "./offline/custom-intents.js";
import type { Classifier, ClassifierOptions } from "./types.js";

/**
 * Makes a classifier. It works offline; with `url`, an LLM reviews each result.
 *
 * @example
 * const { statements } = await createClassifier().classify("Fix the header, and never push to main.");
 */
export function createClassifier(options: ClassifierOptions = {}): Classifier {
  const withCustomIntent = customIntentMatcher(options.intents ?? []);
  return {
    async classify(text) {
      if (typeof text !== "string") {
        throw new CcError("INVALID_INPUT", `classify takes the message as a string, but got ${typeof text}.`);
      }
      const offline = withCustomIntent(classifyOffline(text, trainedModel));
      if (!options.url) return offline;
      const { classifyWithLlm } = await import("./llm/classify-with-llm.js");
      return classifyWithLlm(text, options, offline);
    },
  };
}
