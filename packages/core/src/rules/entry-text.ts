import type { Entry } from "@cc/context-store";

type Worded = Pick<Entry, "text" | "cuts">;

/** The text with spaces where parts were cut out, so that positions in it stay valid. */
export function maskedText({ text, cuts }: Worded): string {
  return cuts.reduce((rest, [start, end]) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end), text);
}

const LEADING_JOINT = /^[\s,;、，；]{0,4}(?:(?:and|but|then) |而且|并且)?/i;
const TRAILING_JOINT = /(?:[\s,;、，；]| and| but){1,4}$/i;

/** The words that still hold. A value that was cut out leaves an ellipsis; a clause at either end leaves nothing. */
export function currentText({ text, cuts }: Worded): string {
  if (cuts.length === 0) return text;
  const pieces: string[] = [];
  let at = 0;
  for (const [start, end] of cuts.toSorted((a, b) => a[0] - b[0])) {
    if (start >= at) pieces.push(text.slice(at, start));
    at = Math.max(at, end);
  }
  pieces.push(text.slice(at));
  const [first = "", second = ""] = pieces;
  if (first === "" && LEADING_JOINT.exec(second)?.[0].trim()) pieces.splice(0, 2, second.replace(LEADING_JOINT, ""));
  const [before = "", last] = pieces.slice(-2);
  if (last === "" && TRAILING_JOINT.exec(before)?.[0].trim()) pieces.splice(-2, 2, before.replace(TRAILING_JOINT, ""));
  return pieces.join("…");
}

/** The words that no longer hold. */
export function retiredWords(entry: Entry): { text: string; status: Entry["status"] }[] {
  if (entry.status !== "active") return [{ text: entry.text, status: entry.status }];
  return entry.cuts.map((cut) => ({ text: entry.text.slice(...cut), status: "replaced" }));
}
