import type { Classification } from "@cc/intent";
import { type CorpusCounts, rankKeywords, searchTerms } from "@cc/tfidf/internal";
import type { SessionScope } from "../runtime.js";
import type { Analysis } from "../types.js";
import { admitText } from "./check-message.js";

export const KEYWORDS = 5;

export function toAnalysis(text: string, classification: Classification, corpus: CorpusCounts): Analysis {
  const { intents, confidence, reason, fallback } = classification;
  return { intents, confidence, reason, ...(fallback && { fallback }), keywords: rankKeywords(text, corpus, KEYWORDS) };
}

export async function analyze({ runtime, ref }: SessionScope, given: string): Promise<Analysis> {
  const text = admitText("The text", given);
  const classification = await (await runtime.classifier(true)).classify(text);
  return toAnalysis(text, classification, await runtime.store.read(ref, (stored) => stored.corpus(searchTerms(text))));
}
