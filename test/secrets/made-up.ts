// Fills templates with made-up values, so that no file holds anything that a scanner takes for a leak.

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = LOWER.toUpperCase();
const DIGITS = "0123456789";
const ALPHABETS: Record<string, string> = {
  a: LOWER + UPPER + DIGITS,
  b: `${LOWER + UPPER + DIGITS}+/`,
  u: `${LOWER + UPPER + DIGITS}-_`,
  h: `${DIGITS}abcdef`,
  l: LOWER + DIGITS,
  C: `${UPPER}234567`,
  n: DIGITS,
};
const PASSWORDS = [
  "Maple7grove",
  "tr0mbone!Sky",
  "Quince#2031",
  "v8Kq2mzR4x",
  "walrus42",
  "N1ght$hade_9",
  "Fj0rd-Lamp-77",
];
const WORDS = ["marzipan", "thunderclap", "gooseberry"];

/**
 * `‹a20›` is 20 random characters of alphabet a, `‹p›` a password, `‹w›` one that is a plain word, and `¦` nothing.
 * Returns the text and the values in it.
 */
export function fill(template: string, seed: number): { text: string; values: string[] } {
  let state = seed * 7919 + template.length;
  const pick = (from: ArrayLike<string>) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return from[Math.floor((state / 2 ** 32) * from.length)] ?? "";
  };
  const values: string[] = [];
  const text = template.replaceAll("¦", "").replace(/‹(\w)(\d*)›/g, (_, kind: string, size: string) => {
    pick("warm up");
    const value = size
      ? Array.from({ length: Number(size) }, () => pick(ALPHABETS[kind] ?? "")).join("")
      : pick(kind === "p" ? PASSWORDS : WORDS);
    values.push(value);
    return value;
  });
  return { text, values };
}
