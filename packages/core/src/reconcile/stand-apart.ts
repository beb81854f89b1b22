import type { Statement } from "@cc/intent";
import { changedValues, coverage, extras, namesOther, overlapOf, rejects } from "./compare.js";
import { CUES } from "./cues.js";
import { linkOf } from "./link.js";
import { type Profile, profileOf } from "./profile.js";

/** Whether two statements are about different things, whatever their score. */
function otherThings(later: Profile, earlier: Profile): boolean {
  const conventions = later.elements.size > 0 && later.values.some(({ kind }) => /prefix|suffix|case/.test(kind));
  const clash = overlapOf(later, earlier) === "same" && changedValues(later, earlier).length > 0;
  return (conventions && !clash) || namesOther(later, earlier);
}

/** Whether a word that both have leads on to different things: "log passwords" and "log timings". */
function otherObject(later: Profile, earlier: Profile): boolean {
  return [...later.subject.values()].some(({ term, modifies }) => {
    const before = earlier.subject.get(term)?.modifies;
    return modifies && before && !earlier.subject.has(modifies) && !later.subject.has(before);
  });
}

/**
 * Pairs in which no score may make one retire the other, since a lost rule costs more than a stale one.
 * It takes a word of change, or a clash of values or of yes and no on something that both name.
 */
export function standApart({ text, revises, kind, sure }: Statement, earlier: Profile, temporary: boolean): boolean {
  const later = profileOf(text);
  if (rejects(later, earlier)) return false;
  const covered = coverage(earlier, later);
  const bothSayMore = Math.min(extras(later, earlier).count, extras(earlier, later).count) >= 2;
  // Leave to do one thing does not lift the ban on another.
  if (CUES.permit.test(text))
    return (
      !(earlier.negative || revises >= 0.3) ||
      (bothSayMore && covered > 0 && covered < 0.34) ||
      otherObject(later, earlier)
    );
  const { related, changed, strength } = linkOf(later, earlier);
  // Words that are tied to the rule by nothing can only point back at it, and then they name little of their own.
  if (strength < 0.5 && later.subject.size > 1 && !temporary) return true;
  if (CUES.lift.test(text) || (kind === "withdrawal" && sure)) return false;
  if (temporary) return kind !== "proceed" && covered === 0;
  if (otherThings(later, earlier)) return true;
  const ownScope = (own: Profile, other: Profile) =>
    [...own.subject.values()].some(({ term, scope }) => scope && !other.subject.has(term));
  if (ownScope(later, earlier) && ownScope(earlier, later) && !CUES.change.test(text)) return true;
  if (CUES.plainChange.test(text)) return false;

  if (covered === 0 && related === 0) return true;
  if (revises >= 0.5 || (revises >= 0.3 && (covered >= 0.2 || changed.length > 0))) return false;
  if (CUES.addition.test(text) || covered === 0) return true;
  return later.negative === earlier.negative
    ? later.negative || changedValues(later, earlier).every(({ open }) => open)
    : covered < 0.3;
}
