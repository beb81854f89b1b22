import { CUES as ENGLISH } from "../languages/en/judge.js";
import { CUES as JAPANESE } from "../languages/ja/judge.js";
import type { RuleCues } from "../languages/wording.js";
import { CUES as CHINESE } from "../languages/zh/judge.js";

const LONGEST = 600;

/** Whether the start of a text has the cue, in any language. */
export function hasCue(cue: keyof RuleCues, whole: string): boolean {
  const text = whole.slice(0, LONGEST);
  const lower = text.toLowerCase();
  const languages = /[぀-鿿]/.test(text) ? (/[ぁ-ヿ]/.test(text) ? [JAPANESE] : [JAPANESE, CHINESE]) : [ENGLISH];
  return languages.some((cues) => cues[cue].some((pattern) => pattern.test(lower)));
}
