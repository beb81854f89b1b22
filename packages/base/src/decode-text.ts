import { CcError } from "./cc-error.js";

export type TextEncoding = "utf-8" | "utf-16le" | "utf-16be";

/** Tells UTF-16 from UTF-8 by the byte order mark, or by the zero byte of a leading ASCII character. */
export function detectEncoding([first, second]: Uint8Array): TextEncoding {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

/** A file's text without its byte order mark. `name` says in the error where the bytes came from. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder(detectEncoding(bytes), { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new CcError("INVALID_ENCODING", `${name} is not UTF-8 or UTF-16 text. Save it as UTF-8.`, { cause });
  }
}
