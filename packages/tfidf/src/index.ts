export { type Corpus, createCorpus, type SearchHit } from "./create-corpus.js";
export type { Keyword } from "./scoring.js";
export { tokenize } from "./tokenize.js";
