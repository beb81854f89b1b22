// Text is UTF-8, unless a byte order mark says UTF-16.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { CcError } from "./cc-error.js";

/** The encoding that a byte order mark names, or `null` where there is none. */
export type Mark = "utf-8" | "utf-16le" | "utf-16be" | null;
export const markOf: (bytes: Uint8Array) => Mark = getBOMEncoding;

const decoderFor = (head: Uint8Array, fatal: boolean) => new TextDecoder(markOf(head) ?? "utf-8", { fatal });

/** Decodes the pieces of a stream that begins with `head`. `name` says in the error where they came from. */
export function textDecoder(head: Uint8Array, name: string): (piece: Uint8Array, stream?: boolean) => string {
  const decoder = decoderFor(head, true);
  return (piece, stream = false) => {
    try {
      return decoder.decode(piece, { stream });
    } catch (cause) {
      throw new CcError("INVALID_ENCODING", `${name} is not UTF-8 or UTF-16 text. Save it as UTF-8.`, { cause });
    }
  };
}

/** For text that is stored or written back, where a guess would lose characters for good. */
export const decodeText = (bytes: Uint8Array, name: string): string => textDecoder(bytes, name)(bytes);

/** For text that is of use despite a bad byte, which becomes U+FFFD. */
export const decodeLoosely = (bytes: Uint8Array): string => decoderFor(bytes, false).decode(bytes);

/** The bytes that save `text` the way that its file was saved. */
export function encodeText(text: string, mark: Mark): Buffer {
  const bytes = Buffer.from(mark ? `\ufeff${text}` : text, mark?.startsWith("utf-16") ? "utf16le" : "utf8");
  return mark === "utf-16be" ? bytes.swap16() : bytes;
}
