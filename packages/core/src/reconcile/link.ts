import { tokenize } from "@cc/tfidf";
import { stem } from "@cc/tfidf/internal";
import { changedValues } from "./compare.js";
import type { Profile } from "./profile.js";
import { SUBJECTS } from "./subjects.js";
import { GENERAL, IMPLIED } from "./vocabulary.js";

/** What ties a later statement to an earlier one. */
export interface Link {
  /** Terms and values that both name. */
  shared: string[];
  /** Subjects that both name, in different words. */
  related: number;
  /** The kinds of value for which the later one has another. */
  changed: string[];
  /** 0 when nothing ties them. */
  strength: number;
}

interface Names {
  terms: Set<string>;
  /** For each subject, a word that names it. */
  subjects: Map<number, string>;
}

let subjectsOf: Map<string, number[]> | undefined;
const known = new WeakMap<Profile, Names>();

function indexSubjects(): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (const [subject, line] of SUBJECTS.split("\n").entries()) {
    for (const word of line.split(" ").map(stem)) index.set(word, [...(index.get(word) ?? []), subject]);
  }
  return index;
}

function namesOf(profile: Profile): Names {
  let names = known.get(profile);
  if (names) return names;
  subjectsOf ??= indexSubjects();
  const { subject, values, rejected, text } = profile;
  const words = [...tokenize(text).map(stem), ...values.map(({ kind }) => `#${kind}`)];
  // The dictionary splits some compounds that the table has whole, and joins some that it has in parts.
  for (const [run] of text.matchAll(/[\u30a1-\u9fff]+/g)) {
    for (let at = 0; at < run.length; at++) words.push(run.slice(at, at + 2), run.slice(at, at + 3));
  }
  names = {
    terms: new Set([
      ...subject.keys(),
      ...rejected,
      ...values.flatMap(({ key, kind }) => [key, ...(IMPLIED[kind]?.slice(0, 1) ?? [])]),
    ]),
    subjects: new Map(words.flatMap((word) => (subjectsOf?.get(word) ?? []).map((id) => [id, word] as const))),
  };
  known.set(profile, names);
  return names;
}

/** One starts with the other, as "mock" and "mockup" do, or 格式 and 格式化. */
function akin(a: string, b: string): boolean {
  const least = a.charCodeAt(0) < 0x3000 ? 4 : 2;
  return Math.min(a.length, b.length) >= least && (a.includes(b) || b.includes(a));
}

export function linkOf(later: Profile, earlier: Profile): Link {
  const [now, before] = [namesOf(later), namesOf(earlier)];
  const shared = [...before.terms].filter((term) => now.terms.has(term) || [...now.terms].some((it) => akin(it, term)));
  const words = [...before.subjects].flatMap(([id, word]) => {
    const other = now.subjects.get(id);
    return other !== undefined && (other !== word || !(shared.includes(word) || word.startsWith("#"))) ? word : [];
  });
  const related = new Set(words).size;
  const changed = [...new Set(changedValues(later, earlier).map(({ kind }) => kind))];
  const telling = shared.filter((term) => !GENERAL.has(term) && term.length > 1).length;
  const strength =
    telling + 0.3 * (shared.length - telling) + 0.6 * Math.min(related, 2) + 0.7 * Math.min(changed.length, 1);
  return { shared, related, changed, strength };
}
