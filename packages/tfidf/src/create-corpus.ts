import { density, type Keyword, rankKeywords, rarity } from "./scoring.js";
import { countTerms, indexTerms, searchTerms } from "./search-terms.js";

export interface SearchHit {
  /** What `add` returned for the document. */
  id: number;
  text: string;
  score: number;
}

export interface Corpus {
  /** Adds a document and returns its id, counted from 0. */
  add(text: string): number;
  /** A text's terms by TF-IDF, best first. The text does not join the corpus. `limit` defaults to 10. */
  keywords(text: string, options?: { limit?: number }): Keyword[];
  /** The documents that match, by BM25, best first. `limit` defaults to 10. */
  search(query: string, options?: { limit?: number }): SearchHit[];
}

interface Document {
  id: number;
  text: string;
  length: number;
}

/** A growing corpus in memory. */
export function createCorpus(): Corpus {
  const postings = new Map<string, { document: Document; count: number }[]>();
  const counts = { documents: 0, length: 0, frequencies: new Map<string, number>() };

  return {
    add(text) {
      const terms = indexTerms(text);
      const document = { id: counts.documents++, text, length: terms.length };
      counts.length += terms.length;
      for (const [term, count] of countTerms(terms)) {
        const list = postings.get(term) ?? [];
        postings.set(term, list);
        counts.frequencies.set(term, list.push({ document, count }));
      }
      return document.id;
    },

    keywords: (text, { limit = 10 } = {}) => rankKeywords(text, counts, limit),

    search(query, { limit = 10 } = {}) {
      const scores = new Map<Document, number>();
      for (const term of new Set(searchTerms(query))) {
        const weight = rarity(term, counts);
        for (const { document, count } of postings.get(term) ?? []) {
          scores.set(document, (scores.get(document) ?? 0) + weight * density(count, document.length, counts));
        }
      }
      return Array.from(scores, ([{ id, text }, score]) => ({ id, text, score }))
        .sort((a, b) => b.score - a.score || b.id - a.id)
        .slice(0, limit);
    },
  };
}
