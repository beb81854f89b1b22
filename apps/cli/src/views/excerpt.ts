const LENGTH = 400;
const LEAD = 100;

/** A message may be a whole log. This is the part of it around the query's longest word that it holds. */
export function excerpt(text: string, query: string): string {
  if (text.length <= LENGTH) return text;
  const lower = text.toLowerCase();
  const words = query.toLowerCase().split(/[\s,?!。、？]+/);
  const places = words.toSorted((a, b) => b.length - a.length).map((word) => lower.indexOf(word));
  const start = Math.max(0, Math.min((places.find((at) => at >= 0) ?? 0) - LEAD, text.length - LENGTH));
  const whole = text.slice(start, start + LENGTH).replace(/\p{Cs}/gu, "");
  return `${start > 0 ? "…" : ""}${whole}${start + LENGTH < text.length ? "…" : ""}`;
}
