import { english } from "../languages/en/relate.js";
import { japanese } from "../languages/ja/relate.js";
import type { Cues, Wording } from "../languages/wording.js";
import { chinese } from "../languages/zh/relate.js";

export const LANGUAGES = [english, japanese, chinese];

/** Only the start of a longer text is read. */
export const LONGEST = 600;

const compiled = new Map<string, RegExp>();

/** Patterns compile on first use, since a hook needs few of them. */
export function pattern(source: string, flags = "i"): RegExp {
  const key = flags + source;
  const found = compiled.get(key) ?? new RegExp(source, flags);
  compiled.set(key, found);
  return found;
}

export const languagesOf = (text: string): Wording[] => LANGUAGES.filter(({ script }) => script.test(text));

/** Whether a text holds words of a kind, in any language that we read. */
export function says(text: string, cue: keyof Cues): boolean {
  const start = text.slice(0, LONGEST);
  return languagesOf(start).some(({ cues }) => pattern(cues[cue]).test(start));
}
