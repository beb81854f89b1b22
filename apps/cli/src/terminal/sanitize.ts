// Control codes other than tab and newline, and the marks that reorder or break a line.
const UNSAFE = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const spellOut = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A copy of plain data whose strings cannot move the cursor, change colours or reorder a line. */
export function withoutControls<Value>(value: Value): Value;
export function withoutControls(value: unknown): unknown {
  if (typeof value === "string") return value.replaceAll("\r\n", "\n").replace(UNSAFE, spellOut);
  if (Array.isArray(value)) return value.map((item) => withoutControls(item));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutControls(item)]));
}

/** JSON that parses back to the same strings, and is as safe on a terminal. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(UNSAFE, spellOut);
}
