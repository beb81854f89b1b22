// The parts of ranking that the store and the classifier build on. Not public: it may change in any release.

export { type CorpusCounts, density, rankKeywords, rarity } from "../scoring.js";
export { countTerms, indexTerms, searchTerms } from "../search-terms.js";
export { stem } from "../stem.js";
