import { tokenize } from "@cc/tfidf";
import type { RecallHit } from "../../types.js";
import { clip } from "../clip.js";

/** Characters that all hits share. Even in Chinese, that is under the 25,000 tokens at which hosts cut a reply. */
const TOTAL_LENGTH = 16_000;
const LONGEST_SKETCH = 30_000;
const MAX_TERMS = 20;
const MAX_PLACES = 50;

/** Cuts each long hit down to the part where most of the query's terms stand. */
export function excerptHits(
  hits: RecallHit[],
  query: string,
  maxLength?: number,
): (RecallHit & { truncated?: true })[] {
  return hits.map((hit, at) => {
    // The compact tools have no other way to read the sketch, which they can overwrite.
    const whole = hit.kind === "sketch" && at === 0 && maxLength === undefined;
    const length = whole ? LONGEST_SKETCH : Math.min(maxLength ?? 2000, Math.floor(TOTAL_LENGTH / hits.length));
    const score = Number(hit.score.toPrecision(4));
    if (hit.text.length <= length) return { ...hit, score };
    return { ...hit, score, text: excerptAround(hit.text, query, length), truncated: true };
  });
}

export function excerptAround(text: string, query: string, length: number): string {
  return clip(text, length, bestStart(text, query, length));
}

function bestStart(text: string, query: string, length: number): number {
  const lower = text.toLowerCase();
  const terms = [...new Set(tokenize(query))].slice(0, MAX_TERMS);
  let best = { start: 0, found: 0 };
  for (const term of terms) {
    let at = lower.indexOf(term);
    for (let tried = 0; at >= 0 && tried < MAX_PLACES; tried++, at = lower.indexOf(term, at + (length >> 2))) {
      const start = Math.max(0, at - (length >> 2));
      const window = lower.slice(start, start + length);
      const found = terms.filter((other) => window.includes(other)).length;
      if (found > best.found) best = { start, found };
    }
  }
  return best.start;
}
