import { type Meaning, meaningOf, type Value } from "./meaning.js";

/** How a later statement bears on an earlier one. What follows from that is for the caller to decide. */
export interface Relation {
  /** It says the same again, and nothing more. */
  repeats: boolean;
  /**
   * `same`: both name the same things. `named`: the later one names only things that the earlier one does.
   * `shared`: each may name more. `narrower`: the later one is about a special case. `other`: neither of these.
   */
  subject: "same" | "named" | "shared" | "narrower" | "other";
  /**
   * `value`: another value for the same property. `opposite`: the same with the other sign. `rejects`: it names what
   * it turns down. `choice`: another tool or name, which may as well stand beside the first.
   */
  clash?: "value" | "opposite" | "rejects" | "choice";
  /** Both are orders, and their verbs differ. */
  otherVerb: boolean;
  /** The earlier one also holds an instruction that the later one does not touch. */
  partial: boolean;
  /** The share of their words that both have, from 0 to 1. */
  overlap: number;
}

const isAmount = ({ kind }: Value) => /^(?:number|count:|time|size|money|percent)/.test(kind);
const compete = (a: Value, b: Value) =>
  a.kind === b.kind || (isAmount(a) && isAmount(b) && (a.kind === "number" || b.kind === "number"));
const keysOf = ({ values }: Meaning) => values.map(({ key }) => key);

/** The earlier values for which the later statement gives another. */
function changedValues(later: Meaning, earlier: Meaning): Value[] {
  if (later.bound && earlier.bound && later.bound !== earlier.bound) return [];
  const fresh = later.values.filter(({ key }) => !keysOf(earlier).includes(key));
  return earlier.values.filter((old) => !keysOf(later).includes(old.key) && fresh.some((it) => compete(it, old)));
}

/** Whether both narrow the same thing, each in its own way: access tokens and refresh tokens. */
function contrasts(later: Meaning, earlier: Meaning, onlyLater: string[], onlyEarlier: string[]): boolean {
  const narrows = (side: Meaning, term: string, own: string[]) => {
    const modifier = side.modifiers.get(term) ?? "";
    return own.includes(modifier) && modifier !== side.verb;
  };
  return (
    later.terms.some((term) => narrows(later, term, onlyLater) && narrows(earlier, term, onlyEarlier)) ||
    (onlyLater.some((term) => later.scope.has(term)) && onlyEarlier.some((term) => earlier.scope.has(term)))
  );
}

function repeats(later: Meaning, earlier: Meaning): boolean {
  const left = earlier.terms.filter((term) => !later.terms.includes(term));
  return (
    later.terms.length + later.values.length > 0 &&
    later.terms.join() === earlier.terms.filter((term) => later.terms.includes(term)).join() &&
    left.length <= earlier.terms.length / 4 &&
    !left.some((term) => earlier.scope.has(term) || earlier.names.has(term)) &&
    keysOf(later).join() === keysOf(earlier).join() &&
    [...later.rejected].every((term) => earlier.rejected.has(term)) &&
    (["negative", "bound", "signs"] as const).every((field) => later[field] === earlier[field])
  );
}

export function relate(laterText: string, earlierText: string): Relation {
  const [later, earlier] = [meaningOf(laterText), meaningOf(earlierText)];
  const named = new Set([...later.terms, ...keysOf(later), ...later.rejected]);
  const bare = later.values.every(({ kind }) => !kind.startsWith("count:"));
  // "40 lines" speaks of lines, but two counts of lines need not be about one thing.
  const counted = bare ? earlier.values.flatMap(({ kind }) => /^count:(.+)/.exec(kind)?.[1] ?? []) : [];
  const shared = [...earlier.terms, ...keysOf(earlier), ...counted].filter((term) => named.has(term));
  const changed = changedValues(later, earlier);
  const sameSign = later.negative === earlier.negative;

  let onlyLater = later.terms.filter((term) => !shared.includes(term));
  let onlyEarlier = earlier.terms.filter((term) => !shared.includes(term));
  const rejected = shared.filter((term) => later.rejected.has(term) && !later.terms.includes(term));
  const rejects =
    !earlier.negative &&
    (rejected.some((term) => earlier.names.has(term) || keysOf(earlier).includes(term)) ||
      (rejected.length > 0 && rejected.length >= earlier.terms.length / 2));
  // Where nothing else differs, the names are the values.
  const choice =
    changed.length === 0 &&
    sameSign &&
    !later.negative &&
    onlyLater.some((term) => later.names.has(term)) &&
    onlyEarlier.some((term) => earlier.names.has(term));
  if (choice || rejects) onlyLater = onlyLater.filter((term) => !later.names.has(term));
  if (choice) onlyEarlier = onlyEarlier.filter((term) => !earlier.names.has(term));

  // A ban names what it is about, so two bans with different values are two bans.
  const value = sameSign && !later.negative && changed.length > 0;
  const opposite = !sameSign && changed.length === 0 && later.values.every(({ key }) => shared.includes(key));
  const sizes = [later, earlier].map(({ terms, values }) => terms.length + values.length);
  const topics = shared.filter((term) => term !== later.verb || term !== earlier.verb || Math.min(...sizes) === 1);
  const property = value && changed.some(({ kind }) => kind.startsWith("option:"));
  const sharesVerb = value && shared.length > 0 && onlyLater.length + onlyEarlier.length === 0;

  function subjectOf(): Relation["subject"] {
    const related =
      topics.length > 0 || sharesVerb || (property && (onlyLater.length === 0 || onlyEarlier.length === 0));
    if (!related || contrasts(later, earlier, onlyLater, onlyEarlier)) return "other";
    // In "a casual, friendly tone", the words before the property are its value.
    const narrowed = (property && !later.scope.size ? [] : shared)
      .map((term) => later.modifiers.get(term))
      .filter((term) => term !== later.verb);
    const unmatched = later.values.some((it) => it.kind === "path" && !value && !shared.includes(it.key));
    if (onlyLater.some((term) => later.scope.has(term) || narrowed.includes(term)) || unmatched) return "narrower";
    if (onlyLater.length > 0) return "shared";
    return onlyEarlier.length > 0 ? "named" : "same";
  }

  const touched = [...shared, ...changed.map(({ kind }) => kind), ...later.values.map(({ kind }) => kind)];
  return {
    repeats: laterText === earlierText || repeats(later, earlier),
    subject: subjectOf(),
    clash: rejects ? "rejects" : value ? "value" : opposite ? "opposite" : choice ? "choice" : undefined,
    otherVerb: onlyLater.includes(later.verb ?? "") && onlyEarlier.includes(earlier.verb ?? ""),
    partial: earlier.parts.length > 1 && earlier.parts.some((part) => !part.some((term) => touched.includes(term))),
    overlap: shared.length / Math.max(1, shared.length + (onlyLater.length + onlyEarlier.length) / 2),
  };
}
