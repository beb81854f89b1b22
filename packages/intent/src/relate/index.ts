// What statements mean to each other, apart from the trained model, so that a caller need not load its weights.
// Not public: it may change in any release.

export { proseOf } from "../review/prose.js";
export { closenessTo, meaningOf } from "./meaning.js";
export { cutsMeaning, quotePattern } from "./quote.js";
export { type Relation, relate } from "./relate.js";
export { says } from "./says.js";
