import type { NewTurn } from "@cc/context-store";
import { countTerms, indexTerms, searchTerms } from "@cc/tfidf/internal";

/** No word of a text begins with "@", so a speaker stays apart from a mention of them. */
export const speakerTerm = (term: string): string => `@${term}`;

export const speakerTerms = (speaker: string | null): string[] => searchTerms(speaker ?? "").map(speakerTerm);

/** The terms under which a turn is indexed. */
export function turnTerms({ text, speaker }: Pick<NewTurn, "text" | "speaker">): Map<string, number> {
  return countTerms(indexTerms(text).concat(text ? speakerTerms(speaker) : []));
}
