export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Text as it is compared in a filter: full-width and half-width forms alike, in any letter case. */
export const fold = (text: string) => text.normalize("NFKC").toLowerCase();

/** Whether a text holds each word of a filter. */
export function matcher(filter: string): (text: string) => boolean {
  const words = fold(filter).split(/\s+/).filter(Boolean);
  return (text) => {
    const folded = words.length > 0 ? fold(text) : "";
    return words.every((word) => folded.includes(word));
  };
}

/** The start of a text, for a sentence about it. */
export function quote(text: string, length = 80): string {
  const characters = [...text.slice(0, 2 * length + 2)];
  return `“${characters.slice(0, length).join("")}${characters.length > length ? "…" : ""}”`;
}
