import { CcError } from "@cc/base";
import { searchTerms } from "@cc/tfidf/internal";
import { readWords } from "../model/read-words.js";
import type { Classification, CustomIntent } from "../types.js";

/** Words that any description may hold. They count for a little, and never match by themselves. */
const GENERIC =
  "user message says states mentions describes reports asks wants request change update new add set related concern requirement constraint project ユーザー 変更 追加 要求 要件 用户 变更 修改 需求";
/** Word classes that name a topic, so that "cost" or 予算 meets a description that says "budget". */
const TOPICS = new Set(["BUDGET", "DEADLINE", "FAULT", "HEALTH"]);
const WEIGHT = { name: 2, description: 1, generic: 0.25 };
/** One word of the name, or two of the description. */
const MATCH = 2;
const MAX_READ = 4000;

function termsOf(text: string): Set<string> {
  return new Set([...searchTerms(text), ...readWords(text).tags.filter((tag) => TOPICS.has(tag))]);
}

function profile({ name, description }: CustomIntent) {
  const generic = termsOf(GENERIC);
  const title = name.replace(/[_-]|(?<=[a-z])(?=[A-Z])/g, " ");
  const described = [...new Set(searchTerms(description))].filter((term) => !generic.has(term));
  const weights = new Map<string, number>();
  // In a description of a few words, each says as much as the name does.
  for (const term of termsOf(description)) weights.set(term, described.length <= 2 ? WEIGHT.name : WEIGHT.description);
  for (const term of termsOf(title)) weights.set(term, WEIGHT.name);
  for (const term of generic) if (weights.has(term)) weights.set(term, WEIGHT.generic);
  return { name, weights, takesQuestions: /\bask|question|inquir|質問|问|問/i.test(`${title} ${description}`) };
}

function checkIntents(intents: CustomIntent[]): void {
  const valid = (intent?: CustomIntent) =>
    typeof intent?.description === "string" && typeof intent.name === "string" && intent.name !== "";
  if (!Array.isArray(intents) || !intents.every(valid)) {
    throw new CcError("INVALID_INPUT", "Custom intents must be a list, each with a name and a description as text.");
  }
}

/** Returns a function that puts the custom intent whose words best match a message before its built-in one. */
export function customIntentMatcher(intents: CustomIntent[]): (result: Classification) => Classification {
  checkIntents(intents);
  const profiles = intents.map(profile);
  return (result) => {
    let best: { name: string; score: number } | undefined;
    for (const { name, weights, takesQuestions } of profiles) {
      const own = result.statements.filter(({ kind }) => takesQuestions || kind !== "question");
      const said = termsOf(
        own
          .map(({ text }) => text)
          .join("\n")
          .slice(0, MAX_READ),
      );
      const score = [...weights].reduce((sum, [term, weight]) => sum + (said.has(term) ? weight : 0), 0);
      if (score >= MATCH && score > (best?.score ?? 0)) best = { name, score };
    }
    if (!best) return result;
    const { name, score } = best;
    return {
      ...result,
      intents: [name, ...result.intents.filter((intent) => intent !== "UNCLEAR" && intent !== name).slice(0, 1)],
      confidence: score > MATCH ? "medium" : "low",
      reason: `Shares words with the description of ${name}.`,
    };
  };
}
