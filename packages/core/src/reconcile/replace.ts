import type { Cut, Entry } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { maskedText } from "../rules/entry-text.js";
import { changedValues, contradicts, coverage, namesOther, type Overlap, overlapOf, rejects } from "./compare.js";
import { CUES } from "./cues.js";
import { clausesOf, type Profile, profileOf } from "./profile.js";
import type { MessageScene } from "./scene.js";
import type { Value } from "./values.js";
import { IMPLIED } from "./vocabulary.js";

/** An earlier entry that a statement replaces, or may. */
export interface Conflict {
  entry: Entry;
  sure: boolean;
  /** The parts that give way. None, when all of it does. */
  cuts: Cut[];
  /** The statement sets nothing in its place. */
  lifted?: boolean;
}

/** How far back "make it 50" can point, in turns. */
const NEARBY = 6;
const ONE_PER_PROJECT =
  /packages|tests|library|client|build|^(?:bundler|formatter|orm|styling|ci|tracker|spelling|citations)$/;

interface Clash {
  entry: Entry;
  clause: Profile;
  values: Value[];
  /** `guess` holds only for the likeliest entry. */
  verdict: "sure" | "guess" | "unsure";
}

interface Claim {
  profile: Profile;
  /** Its wording, or the message's, says that something changes. */
  cued: boolean;
  /** Its own wording says so. */
  worded: boolean;
  /** It is itself an instruction that lasts. */
  lasting: boolean;
  adds: boolean;
}

const isAmount = ({ kind, unit }: Value) =>
  /^(?:money|duration|size|percent)$/.test(kind) || (kind === "number" && !!unit);

function judgeValues(
  claim: Claim,
  overlap: Overlap,
  values: Value[],
  entry: Entry,
  age: number,
): Clash["verdict"] | undefined {
  const { cued, lasting } = claim;
  const closed = values.filter(({ open }) => !open);
  const pinned = entry.kind !== "remark";
  const selfExplaining = closed.some(
    ({ kind, unit }) =>
      kind in IMPLIED ||
      kind === "money" ||
      (overlap === "same" && unit !== undefined && claim.profile.values.some((it) => it.unit === unit)),
  );
  // Two things may both be imported, but one thing is put in only one place.
  const moved = overlap === "same" && lasting && values.some(({ unit }) => unit === "place");
  if (closed.length === 0 && !claim.worded && !moved) return undefined;
  switch (overlap) {
    case "same":
      if (claim.profile.subject.size === 0 && !selfExplaining && age > NEARBY) return cued ? "unsure" : undefined;
      return cued || lasting || !pinned ? "sure" : "unsure";
    case "close":
      return cued || (lasting && pinned) ? "sure" : pinned ? "unsure" : undefined;
    case "broader":
      return cued ? "guess" : "unsure";
    case "unnamed":
      if (claim.worded && (age <= NEARBY || (selfExplaining && lasting))) return "guess";
      return cued || lasting ? "unsure" : undefined;
    case "loose":
      if (cued && selfExplaining && (lasting || age <= NEARBY)) return "guess";
      return cued || lasting ? "unsure" : undefined;
    case "narrower":
      return lasting ? "unsure" : undefined;
    default:
      return undefined;
  }
}

function judge(
  scene: MessageScene,
  claim: Claim,
  clause: Profile,
  entry: Entry,
  text: string,
): Omit<Clash, "entry" | "clause"> | undefined {
  const { profile, cued, lasting } = claim;
  const age = scene.candidates.age(entry);
  let overlap = overlapOf(profile, clause);
  if (cued && overlap === "different" && (scene.similarity(text, entry.text) ?? 0) >= 0.7) overlap = "loose";
  if (rejects(profile, clause) && overlap !== "narrower" && (lasting || age <= NEARBY || overlap !== "different")) {
    const values = clause.values.filter(({ key }) => profile.rejected.has(key));
    const scoped = [profile, clause].every(({ subject }) => [...subject.values()].some(({ scope }) => scope));
    return { values, verdict: overlap === "different" && scoped ? "unsure" : "sure" };
  }
  if (contradicts(profile, clause) && overlap !== "different" && entry.kind !== "goal") {
    if (overlap === "narrower") return lasting ? { values: [], verdict: "unsure" } : undefined;
    return { values: [], verdict: lasting || cued ? "sure" : "unsure" };
  }
  // Bans do not compete: "no red" leaves "no blue" standing. Only an amount in one can change.
  const banned = profile.negative || clause.negative;
  const values = changedValues(profile, clause).filter(
    (value) => !banned || (isAmount(value) && (cued || !profile.negative)),
  );
  if (claim.adds || (banned && values.length === 0)) return undefined;
  // "20 items per order" after "an order has 12 items": one unit and one more word in common.
  const sameCount = values.some(({ unit }) => unit && profile.values.some((value) => value.unit === unit));
  if (cued && sameCount && overlap === "loose" && coverage(profile, clause) > 0.5) overlap = "close";
  const elsewhere = [...profile.subject.values()].some(({ term, scope }) => scope && !clause.subject.has(term));
  if (elsewhere && overlap === "loose") overlap = "narrower";
  // A project has one package manager or one test runner, whatever else the two sentences say.
  const swapsTool = values.some(({ kind }) => ONE_PER_PROJECT.test(kind)) && !elsewhere && !namesOther(profile, clause);
  if (swapsTool && (cued || lasting) && !/same|close|broader/.test(overlap)) return { values, verdict: "guess" };
  const verdict = values.length > 0 ? judgeValues(claim, overlap, values, entry, age) : undefined;
  if (verdict) return { values, verdict };
  const reworded = cued && lasting && entry.kind === "rule" && profile.values.length + clause.values.length === 0;
  return reworded && /close|loose/.test(overlap) ? { values: [], verdict: "unsure" } : undefined;
}

/** Keeps as much of an entry as still holds: its other clauses, or the words around a changed value. */
export function cutsOf(entry: Entry, clashes: readonly Pick<Clash, "clause" | "values">[], text: string): Cut[] {
  const whole = profileOf(maskedText(entry));
  const restated = ({ key }: Value) => profileOf(text).values.some((value) => value.key === key);
  const cuts = clashes.flatMap(({ clause, values }): Cut[] => {
    const others = clause.values.filter(
      (value) => !values.includes(value) && !restated(value) && (entry.kind !== "rule" || !value.open),
    );
    const onlyValues = values.length > 0 && (entry.kind === "goal" || others.length > 0);
    return (onlyValues ? values : [clause]).map(({ start, end }) => [start, end]);
  });
  const gone = (clause: Profile) => cuts.some(([start, end]) => start === clause.start && end === clause.end);
  return clausesOf(whole).every(gone) ? [] : cuts;
}

/** The earlier entries that a statement is at odds with, newest first. */
export async function findConflicts(scene: MessageScene, statement: Statement, cued: boolean): Promise<Conflict[]> {
  const { candidates } = scene;
  const { text, kind, lasting } = statement;
  const pool = [
    ...(await candidates.rulesNear(text)),
    ...(await candidates.nearRules()),
    ...(await candidates.recent()),
    ...(await candidates.about(text)),
  ];
  const entries = [...new Set(pool)]
    .filter((entry) => /rule|goal|remark/.test(entry.kind) && (candidates.age(entry) > 0 || CUES.change.test(text)))
    .sort((a, b) => b.key - a.key);

  const clashes: Clash[] = [];
  for (const profile of clausesOf(profileOf(text))) {
    const claim = {
      profile,
      cued,
      worded: cued && CUES.change.test(text),
      lasting: kind === "rule" || lasting >= 0.35,
      adds: CUES.addition.test(text) && !cued,
    };
    const found = entries.flatMap((entry) =>
      clausesOf(profileOf(maskedText(entry))).flatMap((clause) => {
        const clash = judge(scene, claim, clause, entry, text);
        return clash ? { ...clash, entry, clause } : [];
      }),
    );
    const sure = found.filter(({ verdict }) => verdict === "sure");
    const guess = sure.length === 0 ? found.find(({ verdict }) => verdict === "guess") : undefined;
    clashes.push(...(sure.length > 0 ? sure : guess ? [{ ...guess, verdict: "sure" as const }] : found));
  }
  return [...new Set(clashes.map(({ entry }) => entry))].map((entry) => {
    const sure = clashes.filter((clash) => clash.entry === entry && clash.verdict === "sure");
    return { entry, sure: sure.length > 0, cuts: cutsOf(entry, sure, text) };
  });
}
