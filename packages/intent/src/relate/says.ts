import { english } from "../languages/en/relate.js";
import { japanese } from "../languages/ja/relate.js";
import type { Cues, Wording } from "../languages/wording.js";
import { chinese } from "../languages/zh/relate.js";

export const LANGUAGES = [english, japanese, chinese];

/** Only the start of a longer text is read. */
export const LONGEST = 600;

const compiled: Record<string, Map<string, RegExp>> = {};

/** Patterns compile on first use, since a hook needs few of them. */
export function pattern(source: string, flags = "i"): RegExp {
  compiled[flags] ??= new Map();
  const known = compiled[flags].get(source);
  if (known) return known;
  const made = new RegExp(source, flags);
  compiled[flags].set(source, made);
  return made;
}

export const languagesOf = (text: string): Wording[] => LANGUAGES.filter(({ script }) => script.test(text));

/** Whether a text holds words of a kind, in any language that we read. */
export function says(text: string, cue: keyof Cues): boolean {
  // A pattern that ignores case takes twice as long to compile.
  const start = text.slice(0, LONGEST).toLowerCase();
  return languagesOf(start).some(({ cues }) => pattern(cues[cue], "").test(start));
}
