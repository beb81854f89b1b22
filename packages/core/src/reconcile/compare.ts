import type { Profile } from "./profile.js";
import type { Value } from "./values.js";
import { GENERAL } from "./vocabulary.js";

/** How the subject of a later statement relates to that of an earlier one. */
export type Overlap =
  | "same"
  /** Mostly the same words, and none that sets the two apart. */
  | "close"
  /** The later one is about a special case of the earlier one. */
  | "narrower"
  /** The earlier one was about a special case. */
  | "broader"
  /** The later one names no subject, as in "make it 50". */
  | "unnamed"
  /** They share a word or two. */
  | "loose"
  | "different";

const sameSet = (a: ReadonlySet<string>, b: ReadonlySet<string>) =>
  a.size === b.size && [...a].every((it) => b.has(it));
const keysOf = ({ values }: Profile) => new Set(values.map(({ key }) => key));
const mentions = (profile: Profile) => new Set([...profile.subject.keys(), ...keysOf(profile)]);

/** The terms of `own` that `other` lacks, and whether one of them makes `own` a special case. */
export function extras(own: Profile, other: Profile): { count: number; qualifies: boolean } {
  const changing = own.values.filter(({ open }) => open).map(({ key }) => key);
  const terms = [...own.subject.values()].filter(
    ({ term }) => !other.subject.has(term) && !GENERAL.has(term) && !other.rejected.has(term),
  );
  const fixed = terms.filter(({ term }) => !changing.some((key) => key.includes(term.slice(0, -1))));
  const qualifies = fixed.some(
    ({ scope, modifies }) => scope || (modifies !== undefined && other.subject.has(modifies)),
  );
  return { count: fixed.length, qualifies };
}

export function overlapOf(later: Profile, earlier: Profile): Overlap {
  const naming = later.values.some(({ kind }) => /^(?:prefix|suffix|letter case)$/.test(kind));
  if (naming && later.elements.size > 0 && earlier.elements.size > 0) {
    // "Function arguments" are arguments.
    const head = ({ elements }: Profile) =>
      new Set(
        [...elements].filter(
          (it) => !(/^(?:function|method|class)$/.test(it) && (elements.has("argument") || elements.has("attribute"))),
        ),
      );
    return sameSet(head(later), head(earlier)) ? "same" : "different";
  }
  const shared = [...later.subject.keys()].filter((term) => earlier.subject.has(term));
  const telling = shared.filter((term) => !GENERAL.has(term)).length;
  const added = extras(later, earlier);
  const dropped = extras(earlier, later);
  if (added.qualifies && dropped.qualifies) return "different";
  if (added.count === 0 && dropped.count === 0) return "same";
  if (telling === 0) {
    if (added.count === 0) return "unnamed";
    return dropped.count === 0 ? (added.qualifies ? "narrower" : "loose") : "different";
  }
  if (added.qualifies) return dropped.count === 0 ? "narrower" : "loose";
  if (dropped.qualifies) return added.count === 0 ? "broader" : "loose";
  return Math.min(added.count, dropped.count) === 0 || telling >= added.count + dropped.count ? "close" : "loose";
}

/** Whether each puts a word of its own before one that they share: "access tokens" and "refresh tokens". */
export function namesOther(later: Profile, earlier: Profile): boolean {
  const names = ({ subject, values }: Profile, other: Profile) =>
    [...subject.values()].flatMap(({ term, modifies = "" }) => {
      const own = !other.subject.has(term) && !GENERAL.has(term) && !values.some(({ key }) => key.includes(term));
      return own && other.subject.has(modifies) ? modifies : [];
    });
  const heads = names(earlier, later);
  return names(later, earlier).some((head) => heads.includes(head));
}

function compete(later: Value, earlier: Value, aboutDeadline: boolean): boolean {
  if (later.kind !== earlier.kind) {
    const kinds = [later.kind, earlier.kind].sort().join();
    // "Make it 40" may follow any amount.
    if (later.kind === "number" && !later.unit) return /money|duration|size|percent/.test(earlier.kind);
    return aboutDeadline && kinds === "date,duration";
  }
  return later.kind === "name" || !later.unit || !earlier.unit || later.unit === earlier.unit;
}

/** The earlier statement's values for which the later one has another. */
export function changedValues(later: Profile, earlier: Profile): Value[] {
  const aboutDeadline = later.subject.has("deadlin") && earlier.subject.has("deadlin");
  const [kept, known] = [keysOf(later), keysOf(earlier)];
  const fresh = later.values.filter(({ key }) => !known.has(key));
  return earlier.values.filter((old) => !kept.has(old.key) && fresh.some((it) => compete(it, old, aboutDeadline)));
}

/** Whether two statements say the same, perhaps in other words. */
export function isRepeat(later: Profile, earlier: Profile): boolean {
  if (later.negative !== earlier.negative || !sameSet(keysOf(later), keysOf(earlier))) return false;
  const telling = ({ subject }: Profile) =>
    new Set([...subject.keys()].filter((term) => !/^(?:add|run|folder)$/.test(term)));
  const [now, before] = [telling(later), telling(earlier)];
  return now.size + later.values.length > 0 && sameSet(now, before) && [...later.rejected].every((it) => !now.has(it));
}

/** The share of what `statement` names that `other` names too. */
export function coverage(statement: Profile, other: Profile): number {
  const known = mentions(other);
  const weight = (term: string) => (GENERAL.has(term) ? 0.25 : 1);
  let [found, all] = [0, 0];
  for (const term of new Set([...mentions(statement), ...statement.rejected])) {
    all += weight(term);
    if (known.has(term)) found += weight(term);
  }
  return found >= 1 || (found > 0 && found === all) ? found / all : 0;
}

export const isAbout = (statement: Profile, other: Profile, share: number) => coverage(statement, other) >= share;

/** Whether the later statement turns away from something that the earlier one chose. */
export function rejects(later: Profile, earlier: Profile): boolean {
  if (earlier.negative) return false;
  const chosen = mentions(earlier);
  const named = [...later.rejected].filter((term) => !GENERAL.has(term));
  const byValue = earlier.values.some(({ key }) => later.rejected.has(key));
  return byValue || (named.length > 0 && named.every((term) => chosen.has(term)));
}

/** Whether one forbids what the other asks for. */
export function contradicts(later: Profile, earlier: Profile): boolean {
  if (later.negative === earlier.negative) return false;
  if (isAbout(later, earlier, 0.75) && isAbout(earlier, later, 0.6)) return true;
  // "Stop committing automatically" names one thing to stop, and the earlier rule opens with it.
  const [stopped] = later.subject.keys();
  const opens =
    stopped !== undefined && !GENERAL.has(stopped) && [...earlier.subject.keys()].slice(0, 2).includes(stopped);
  return opens && /^(?:please )?(?:stop|quit|no more) /i.test(later.text) && extras(later, earlier).count <= 1;
}
