import type { Entry } from "@cc/context-store";
import type { RecallHit } from "../types.js";

type Marks = Pick<RecallHit, "retired">;

/** Above what a neighbour gets, so that the old value still comes before those. */
const SUPERSEDED = 0.65;

/** The words of some entries that no longer hold, if there are any. */
export function markRetired(entries: readonly Entry[]): Marks {
  const retired = [
    ...new Map(
      entries.flatMap(({ text, status }) => (status === "active" ? [] : [[text, { text, status }] as const])),
    ).values(),
  ];
  return retired.length > 0 ? { retired } : {};
}

/** A factor for a hit's score, which puts the current value before the old one. What was fulfilled is still true. */
export function standing({ retired = [] }: Marks): number {
  return retired.some(({ status }) => status !== "fulfilled") ? SUPERSEDED : 1;
}
