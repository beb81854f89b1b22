import { CcError } from "@cc/base";

/** Bytes of UTF-8. */
export const MESSAGE_LIMIT = 2 ** 20;
/** Leaves room for the notice, and for redaction marks that are longer than what they hide. */
const KEPT_BYTES = MESSAGE_LIMIT / 2 - 4096;
const EDGE = 500;

export function checkSize(name: string, text: string): string {
  const bytes = Buffer.byteLength(text);
  if (bytes <= MESSAGE_LIMIT) return text;
  throw new CcError("MESSAGE_TOO_LARGE", `${name} has ${bytes} bytes, and the limit is 1 MiB. Shorten or split it.`);
}

/** The head and tail of a message that is over the limit, with a line between them that says so. */
export function clipMessage(text: string): string {
  if (Buffer.byteLength(text) <= MESSAGE_LIMIT) return text;
  const bytes = Buffer.from(text);
  const head = bytes.toString("utf8", 0, KEPT_BYTES);
  const tail = bytes.toString("utf8", bytes.length - KEPT_BYTES);
  // The word at each cut goes too: half of a secret would no longer be recognised.
  const headEnd = head.length - (/\S*$/.exec(head.slice(-EDGE))?.[0].length ?? 0);
  const tailStart = /^\S*/.exec(tail.slice(0, EDGE))?.[0].length ?? 0;
  const notice = `[${bytes.length - 2 * KEPT_BYTES} bytes left out: the message was over the limit of 1 MiB]`;
  return `${head.slice(0, headEnd)}\n${notice}\n${tail.slice(tailStart)}`;
}
