import type { Statement } from "@cc/intent";
import { changedValues, coverage, extras, namesOther, rejects } from "./compare.js";
import { CUES } from "./cues.js";
import { type Profile, profileOf } from "./profile.js";

/** Pairs that no score may make one retire the other, since a lost rule costs more than a stale one. */
export function standApart({ text, revises }: Statement, earlier: Profile): boolean {
  const later = profileOf(text);
  if (rejects(later, earlier)) return false;
  const covered = coverage(earlier, later);
  const bothSayMore = Math.min(extras(later, earlier).count, extras(earlier, later).count) >= 2;
  // Leave to do one thing does not lift the ban on another.
  if (CUES.permit.test(text)) return bothSayMore && covered > 0 && covered < 0.34;
  if (CUES.lift.test(text)) return false;
  if (namesOther(later, earlier)) return true;
  if (revises >= 0.5 || CUES.change.test(text)) return false;
  if (CUES.addition.test(text) || (later.negative && earlier.negative)) return true;
  // With no word of change, a ban or an amount is about something else unless it names the same thing.
  return covered === 0 && (later.negative || changedValues(later, earlier).length > 0);
}
