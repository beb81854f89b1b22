import type { NewTurn } from "@cc/context-store";
import { countTerms, searchTerms } from "@cc/tfidf/internal";

/** The terms under which a turn is indexed. */
export function turnTerms({ text }: Pick<NewTurn, "text" | "speaker">): Map<string, number> {
  return countTerms(searchTerms(text));
}
