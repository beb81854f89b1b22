import { findByLabel } from "../secrets/by-label.js";
import { findByPlace } from "../secrets/by-place.js";
import { findByShape } from "../secrets/by-shape.js";
import type { Span } from "../secrets/span.js";

export const REDACTED = "[redacted]";

/** A terminal's control sequences (ECMA-48): colours and cursor moves, titles and links, character sets. */
const TERMINAL_CODE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
  /(?:\x1b\[|\x9b)[0-?]{0,64}[ -/]{0,4}[@-~]|\x1b\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|\x1b[()][\dA-Z]|\x1b[78=>]/g;

export const withoutColours = (text: string): string => text.replace(TERMINAL_CODE, "");

/** In order, and joined where they overlap. */
export function findSecrets(text: string): Span[] {
  const spans: Span[] = [];
  const found = [...findByShape(text), ...findByLabel(text), ...findByPlace(text)];
  for (const [start, end] of found.sort((a, b) => a[0] - b[0])) {
    const last = spans.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else spans.push([start, end]);
  }
  return spans;
}

/** Takes terminal codes out of a text, and replaces its keys, tokens and passwords with a mark. */
export function redact(given: string): string {
  const text = withoutColours(given);
  let result = "";
  let done = 0;
  for (const [start, end] of findSecrets(text)) {
    result += text.slice(done, start) + REDACTED;
    done = end;
  }
  return result + text.slice(done);
}

/** Redacts, and replaces what databases cannot hold: NUL and lone surrogates. */
export function cleanText(text: string): string {
  return redact(text.replace(/[\0\ud800-\udfff]/gu, "\ufffd"));
}
