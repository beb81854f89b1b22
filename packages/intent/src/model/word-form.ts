import { VERBS } from "../languages/en/judge.js";

let verbs: Set<string> | undefined;

export function isVerb(word: string): boolean {
  verbs ??= new Set(VERBS.split(" "));
  return verbs.has(word);
}

const FUNCTION_WORD =
  /^(?:the|to|of|in|on|at|for|with|from|by|as|into|about|and|or|but|so|not|just|also|then|than|do|does|can|could|will|would|has|have|more|too|up|out)$/;

/** What is left of a word without its meaning: a function word itself, or else a guess at its part of speech. */
export function formOf(word: string): string {
  const code = word.charCodeAt(0);
  if (code >= 0x4e00) return "<han>";
  if (code >= 0x30a1) return "<katakana>";
  if (code < 97 || code > 122 || FUNCTION_WORD.test(word)) return word;
  if (isVerb(word)) return "<verb>";
  return /(?:ing|ed|ly|[^su]s)$/.exec(word)?.[0].replace(/.s$/, "s") ?? "<word>";
}
