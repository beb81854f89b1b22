// What the other CC packages share. It lives here because this is the one package that all may import.
// Not public: it may change in any release.
export { CcError, codeOf, messageOf } from "./cc-error.js";
export { decodeText, detectEncoding, type TextEncoding } from "./decode-text.js";
