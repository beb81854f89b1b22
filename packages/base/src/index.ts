export { CcError, codeOf, messageOf } from "./cc-error.js";
export { decodeText, detectEncoding, type TextEncoding } from "./decode-text.js";
export { fingerprint } from "./fingerprint.js";
export { hashText } from "./hash-text.js";
