import { cosine } from "./vectors.js";

export interface Closeness {
  /** 1 for the closest text, and 0 for one that is no closer than the average. */
  score: number;
  /** Close enough to count as a match with no word in common. */
  related: boolean;
}

/** Models differ in their range of cosines, but under this one a text is unrelated in all of them. */
const LEAST_COSINE = 0.25;

/** How close each vector is to a query's, measured against the others. */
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
