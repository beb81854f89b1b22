// The parts of ranking that the store and the classifier build on. Not public: it may change in any release.

export { type Concept, expandQuery, type Variant } from "../expand-query.js";
export { type Passage, passageOf } from "../passage.js";
export { type CorpusCounts, density, rankKeywords, rarity } from "../scoring.js";
export { countTerms, indexTerms, searchTerms } from "../search-terms.js";
export { stem } from "../stem.js";
export { fold } from "../tokenize.js";
