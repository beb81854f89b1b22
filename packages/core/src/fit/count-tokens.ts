import { isObject, type Json } from "./shapes/shape.js";

export type Count = (text: string) => number;

/** What a provider adds around each message. */
export const MESSAGE_TOKENS = 4;
/** Also the least for any file, and what one counts as whose bytes are not in the request. */
const SMALL_IMAGE_TOKENS = 1000;
/** Providers scale a picture down, so its cost has a ceiling. */
const LARGE_IMAGE_TOKENS = 1600;
const BYTES_PER_TOKEN = { image: 100, sound: 500, document: 25, encrypted: 6 };

const ATTACHMENT = /image|screenshot|document|file|media|audio|video/;
const PAYLOAD =
  /^(?:source|data|url|result|file|image|audio|video|(?:file|image|input|video)_?(?:data|url|id|audio))$/i;
const UNSENT = /^(?:type|role|status|cache_control)$/;
const ENCRYPTED = /^(?:signature|encrypted_content|provider(?:Options|Metadata|Data))$/;
const NESTED = /^(?:content|parts|output|summary)$/;

const payloadsOf = (part: Json) => Object.entries(part).flatMap(([key, value]) => (PAYLOAD.test(key) ? [value] : []));

export const isAttachment = (part: Json): boolean => ATTACHMENT.test(String(part.type)) && payloadsOf(part).length > 0;

/** The longest text or bytes inside a value. */
function largestIn(value: unknown): string | Uint8Array {
  if (typeof value === "string" || value instanceof Uint8Array) return value;
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  const inner = typeof value === "object" && value !== null ? Object.values(value).map(largestIn) : [];
  return inner.reduce((largest, it) => (it.length > largest.length ? it : largest), "");
}

/** Encoded bytes say little about a file's tokens, so each kind has its own estimate. */
function countAttachment(part: Json, count: Count): number {
  const source = payloadsOf(part).find(isObject) ?? {};
  if (source.type === "text" || source.type === "content") return countTokens(source, count);
  const data = largestIn(payloadsOf(part));
  const [header = "", inUrl] = (typeof data === "string" && /^data:([^,]{0,100}),/.exec(data)) || [];
  const type = String(part.mediaType ?? source.mediaType ?? source.media_type ?? inUrl ?? part.type);
  const bytes = typeof data === "string" ? (3 * data.length) / 4 : data.length;
  if (/^text\/|json|xml$/.test(type) && !/^https?:|^$/.test(String(data.slice(0, 6)))) {
    return count(
      (typeof data === "string" ? Buffer.from(data.slice(header.length), "base64") : Buffer.from(data)).toString(),
    );
  }
  if (/image|screenshot/.test(type)) {
    return Math.min(LARGE_IMAGE_TOKENS, SMALL_IMAGE_TOKENS + Math.floor(bytes / BYTES_PER_TOKEN.image));
  }
  const perToken = /audio|video/.test(type) ? BYTES_PER_TOKEN.sound : BYTES_PER_TOKEN.document;
  return Math.max(SMALL_IMAGE_TOKENS, Math.ceil(bytes / perToken));
}

/** The tokens of a message, its content or one part, in any shape. */
export function countTokens(value: unknown, count: Count): number {
  if (value == null) return 0;
  if (typeof value === "string") return count(value);
  if (Array.isArray(value)) return value.reduce((sum: number, part) => sum + countTokens(part, count), 0);
  if (!isObject(value) || !(value.type || value.role)) return count(JSON.stringify(value) ?? "");
  if (isAttachment(value)) return countAttachment(value, count);
  let plain = 0;
  let encrypted = 0;
  for (const [key, field] of Object.entries(value)) {
    if (field == null || UNSENT.test(key)) continue;
    if (ENCRYPTED.test(key) || value.type === "redacted_thinking") encrypted += largestIn(field).length;
    else if (NESTED.test(key) || typeof field === "string" || value.type === "content")
      plain += countTokens(field, count);
    else plain += count(JSON.stringify(field) ?? "");
  }
  // The model reads the whole of its encrypted reasoning, of which the text may be a summary.
  return Math.max(plain, Math.ceil(encrypted / BYTES_PER_TOKEN.encrypted));
}
