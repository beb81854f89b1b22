import type { Closeness } from "@cc/context-store";
import { cosine } from "./vectors.js";

/** Models differ in their range of cosines, but under this one a text is unrelated in all of them. */
const LEAST_COSINE = 0.25;

/** How close each vector is to a query's, measured against the others: 0 is no closer than the average. */
export function closenessTo(query: Float32Array, vectors: readonly (Float32Array | undefined)[]): Closeness[] {
  const cosines = vectors.map((vector) => vector && cosine(query, vector));
  const known = cosines.filter((value) => value !== undefined);
  // One imagined text at 0 keeps a lone text from being its own average.
  const average = known.reduce((sum, value) => sum + value, 0) / (known.length + 1);
  const best = known.reduce((most, value) => Math.max(most, value), LEAST_COSINE);
  return cosines.map((value = -1) => {
    const score = Math.max(0, (value - average) / (best - average));
    return { score, related: score > 0 && value >= LEAST_COSINE };
  });
}
