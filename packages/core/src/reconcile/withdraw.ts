import type { Entry } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { maskedText } from "../rules/entry-text.js";
import { coverage, isRepeat, overlapOf } from "./compare.js";
import { CUES } from "./cues.js";
import { clausesOf, type Profile, profileOf } from "./profile.js";
import { retire } from "./retire.js";
import type { MessageScene } from "./scene.js";

const LEAST_COVERAGE = 0.5;
const LEAST_SIMILARITY = 0.5;

/** The entries that some words name best. Several, if they fit equally well. */
export function bestTargets(words: Profile, entries: readonly Entry[]): Entry[] {
  const scored = entries.map((entry) => {
    const target = profileOf(maskedText(entry));
    const [named, whole] = [coverage(words, target), coverage(target, words)];
    const fits = Math.max(named, whole) > LEAST_COVERAGE || Math.min(named, whole) >= LEAST_COVERAGE;
    const apart = words.subject.size > 0 && overlapOf(words, target) === "different" && named < 1;
    return { entry, score: fits && !apart ? named + whole / 4 : 0 };
  });
  const best = Math.max(0, ...scored.map(({ score }) => score));
  return scored.filter(({ score }) => score > 0 && score > best - 0.05).map(({ entry }) => entry);
}

/** The one rule that embeddings find clearly closest. */
function closestInMeaning({ similarity }: MessageScene, text: string, rules: readonly Entry[]): Entry[] {
  const [first, second] = rules
    .map((rule) => ({ rule, score: similarity(text, rule.text) ?? 0 }))
    .sort((a, b) => b.score - a.score);
  return first && first.score >= LEAST_SIMILARITY && first.score - (second?.score ?? 0) >= 0.1 ? [first.rule] : [];
}

/** What "scratch that" points at: the statement before it, or else what the user's last message said. */
async function justSaid({ candidates }: MessageScene): Promise<Entry[]> {
  const recent = (await candidates.recent()).filter(({ kind, salience }) => kind !== "remark" || salience >= 0.1);
  const age = recent[0] ? candidates.age(recent[0]) : Infinity;
  const last = recent.filter((entry) => candidates.age(entry) === age);
  if (age === 0) return last.slice(0, 1);
  if (age > 4) return [];
  const rules = last.filter(({ kind }) => kind === "rule");
  return rules.length > 0 ? rules.slice(0, 1) : last.filter(({ kind }) => kind === "remark");
}

export type Withdrawal = "withdrawn" | "exception" | "unsure" | "nothing";

/** Lifts what a statement takes back. A permission lifts only a ban, and one for a special case lifts nothing. */
export async function withdraw(scene: MessageScene, statement: Statement): Promise<Withdrawal> {
  const { text, kind, sure } = statement;
  const words = profileOf(text);
  const lifts = CUES.lift.test(text);
  const permits = !lifts && CUES.permit.test(text) && !words.negative;
  const certain = kind === "withdrawal" && (sure || lifts || permits);
  const rules = await scene.candidates.rules();
  const retireAll = async (entries: readonly Entry[]): Promise<Withdrawal> => {
    for (const entry of entries) await retire(scene, entry, "withdrawn", { quote: text });
    return entries.length > 0 ? "withdrawn" : "nothing";
  };

  if (words.subject.size + words.values.length + words.rejected.size === 0 || CUES.allRules.test(text)) {
    if (!lifts && !certain) return "nothing";
    if (CUES.allRules.test(text))
      return lifts && !CUES.exception.test(text)
        ? retireAll(rules.filter(({ scope }) => scope === "session"))
        : "unsure";
    return permits ? "nothing" : retireAll(await justSaid(scene));
  }

  const liftable = (entry: Entry) => {
    const target = profileOf(maskedText(entry));
    if (scene.candidates.age(entry) === 0 || (!lifts && isRepeat(words, target) && !permits)) return false;
    return (
      !permits ||
      target.negative ||
      entry.details.temporary === true ||
      (certain && /\bonly\b|だけ|のみ|只/i.test(entry.text))
    );
  };
  const remarks = (await scene.candidates.remarksAbout(text)).filter(({ salience }) => salience >= 0.25);
  let targets = bestTargets(words, rules.filter(liftable));
  if (targets.length === 0 && certain) targets = closestInMeaning(scene, text, rules.filter(liftable));
  const [target, ...rivals] = targets;
  if (!target) {
    if (!certain && !lifts) return "nothing";
    const outcome = await retireAll(bestTargets(words, remarks.filter(liftable)));
    return outcome === "nothing" && kind === "withdrawal" && rules.length > 0 ? "unsure" : outcome;
  }

  const rule = profileOf(maskedText(target));
  if (CUES.once.test(text)) return "nothing";
  if (!lifts && (CUES.exception.test(text) || overlapOf(words, rule) === "narrower")) return "exception";
  const twins = rivals.every((rival) => coverage(profileOf(maskedText(rival)), rule) >= 0.75);
  const plain = certain || (coverage(words, rule) >= 0.6 && coverage(rule, words) >= 0.5);
  if (!twins || !plain) return "unsure";
  const named = clausesOf(rule).filter((clause) => coverage(words, clause) > 0);
  const [clause] = named;
  if (!clause || named.length > 1 || clause === rule) return retireAll(targets);
  await retire(scene, target, "withdrawn", { quote: text, cut: [clause.start, clause.end] });
  return "withdrawn";
}
