/** At most `length` characters of a text, from `start`, with an ellipsis at each end that was cut. */
export function clip(text: string, length: number, start = 0): string {
  if (text.length <= length) return text;
  const from = Math.max(0, Math.min(start, text.length - length));
  const whole = text.slice(from, from + length).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  return `${from > 0 ? "…" : ""}${whole}${from + length < text.length ? "…" : ""}`;
}
