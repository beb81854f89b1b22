import { countTerms } from "./search-terms.js";
import { stem } from "./stem.js";
import { tokenize } from "./tokenize.js";

export interface Keyword {
  keyword: string;
  score: number;
}

export interface CorpusCounts {
  documents: number;
  /** Search terms in all documents. */
  length: number;
  /** How many documents hold each search term. */
  frequencies: ReadonlyMap<string, number>;
}

/** TF-IDF, best first. The IDF is smoothed, so that a corpus of one document has keywords too. */
export function rankKeywords(text: string, corpus: CorpusCounts, limit: number): Keyword[] {
  const words = tokenize(text);
  return Array.from(countTerms(words), ([keyword, count]) => {
    const holders = Math.max(1, corpus.frequencies.get(stem(keyword)) ?? 0);
    return { keyword, score: (count / words.length) * Math.log((Math.max(1, corpus.documents) + 1) / holders) };
  })
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}

/** BM25's weight for a term: high when few documents hold it, and never negative. */
export function rarity(term: string, corpus: CorpusCounts): number {
  const holders = Math.min(corpus.documents, corpus.frequencies.get(term) ?? 0);
  return Math.log(1 + (corpus.documents - holders + 0.5) / (holders + 0.5));
}

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;

/** BM25's weight for `count` occurrences in a document of `length` terms. */
export function density(count: number, length: number, corpus: CorpusCounts): number {
  const relativeLength = corpus.length > 0 ? (length * corpus.documents) / corpus.length : 1;
  return (count * (SATURATION + 1)) / (count + SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * relativeLength));
}
