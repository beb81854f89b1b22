import { searchTerms } from "@cc/tfidf/internal";
import type { Classification, CustomIntent } from "../types.js";

export function customIntentMatcher(intents: CustomIntent[]): (result: Classification) => Classification {
  const described = intents.map(({ name, description }) => ({
    name,
    terms: new Set(searchTerms(`${name.replaceAll("_", " ")} ${description}`)),
  }));
  return (result) => {
    if (described.length === 0) return result;
    const said = new Set(result.statements.flatMap(({ text }) => searchTerms(text)));
    const [best] = described
      .map(({ name, terms }) => ({ name, shared: [...terms].filter((term) => said.has(term)) }))
      .sort((a, b) => b.shared.length - a.shared.length);
    if (!best || best.shared.length < 2) return result;
    return {
      ...result,
      intents: [best.name, ...result.intents.filter((intent) => intent !== "UNCLEAR").slice(0, 1)],
      reason: `Matches the description of ${best.name}.`,
    };
  };
}
