export { CcError, codeOf, messageOf } from "./cc-error.js";
export { groupBy } from "./group-by.js";
export { endOf, hasPassed } from "./has-passed.js";
export { fingerprint, hashText } from "./hash.js";
export { decodeLoosely, decodeText, encodeText, type Mark, markOf, textDecoder } from "./text-bytes.js";
