// What the other CC packages share. It lives here because this is the one package that all may import.
// Not public: it may change in any release.

export { type CorpusCounts, density, rankKeywords, rarity } from "../scoring.js";
export { countTerms, indexTerms, searchTerms } from "../search-terms.js";
export { stem } from "../stem.js";
export { CcError, codeOf, messageOf } from "./cc-error.js";
export { decodeText, detectEncoding, type TextEncoding } from "./decode-text.js";
export { hashText } from "./hash-text.js";
