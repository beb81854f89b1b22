import { type Count, countTokens, isAttachment } from "./count-tokens.js";
import { isObject, isText } from "./shapes/shape.js";

/** Room for a marker and a few words. */
export const SHORTEST = 40;

const marker = (tokens: number) => `[… about ${tokens} tokens were cut to fit the context …]`;

/** The beginning and the end, where a tool reports how it went. */
export function shortenText(text: string, limit: number, count: Count): string {
  const tokens = count(text);
  if (tokens <= limit) return text;
  for (let length = Math.floor((text.length * limit) / tokens); ; length = Math.floor(0.9 * length)) {
    const head = text.slice(0, length - (length >> 2)).replace(/[\ud800-\udbff]$/, "");
    const tail = text.slice(text.length - (length >> 2)).replace(/^[\udc00-\udfff]/, "");
    const short = `${head}\n${marker(tokens - count(head + tail))}\n${tail}`;
    if (length === 0 || count(short) <= limit) return short;
  }
}

/** A tool's output within `limit` tokens, with a marker where something was cut. */
export function shortenOutput(output: unknown, textType: string, limit: number, count: Count): unknown {
  if (typeof output === "string") return shortenText(output, limit, count);
  const tokens = countTokens(output, count);
  if (tokens <= limit) return output;
  if (isObject(output)) {
    if (isAttachment(output) || (output.type && !isText(output))) return { type: textType, text: marker(tokens) };
    // A text part, or a shell's stdout and stderr.
    const share = isText(output) ? limit : limit / 2;
    const fields = Object.entries(output).map(([key, it]) => [
      key,
      typeof it === "string" ? shortenText(it, share, count) : it,
    ]);
    return Object.fromEntries(fields);
  }
  if (!Array.isArray(output)) return output;
  const kept: unknown[] = [];
  let left = limit;
  for (const [at, part] of output.entries()) {
    if (at > 0 && left < SHORTEST) {
      return part?.type ? [...kept, { type: textType, text: marker(countTokens(output.slice(at), count)) }] : kept;
    }
    kept.push(shortenOutput(part, textType, Math.max(SHORTEST, left - SHORTEST), count));
    left -= countTokens(kept.at(-1), count);
  }
  return kept;
}
