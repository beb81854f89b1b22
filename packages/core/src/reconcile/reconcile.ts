import type { Entry, SessionReader } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { maskedText } from "../rules/entry-text.js";
import type { Draft } from "../rules/ledger.js";
import { isRepeat } from "./compare.js";
import { CUES } from "./cues.js";
import { profileOf } from "./profile.js";
import type { Reading } from "./reading.js";
import { findConflicts } from "./replace.js";
import { retire, type Scene } from "./retire.js";
import { findSuperseded } from "./supersede.js";
import { withdraw } from "./withdraw.js";

/** One message while it is reconciled. */
export interface MessageScene extends Scene {
  stored: SessionReader;
  session: string;
  /** What the assistant said just before, if it was observed. */
  reply?: string;
  /** The texts of the project's rules. */
  projectRules: readonly string[];
  /** Words that the agent may want to settle. */
  unsure: string[];
  similarity(a: string, b: string): number | undefined;
  /** Stores a statement as the given kind of entry. */
  keep(statement: Statement, kind: "rule" | "goal" | "remark", extra?: Extra): Promise<Entry>;
}

export type Extra = Draft["details"] & { personal?: boolean };

const OTHER_SESSIONS_RULES = 300;

/** Merges a statement into a rule that says the same. Saying a rule in a second session makes it personal. */
async function mergeRepeat(scene: MessageScene, statement: Statement, reading: Reading): Promise<boolean> {
  const { ledger, candidates, stored } = scene;
  const { text } = statement;
  const same = (words: string) => words === text || isRepeat(profileOf(text), profileOf(words));
  if (scene.projectRules.some(same)) return true;
  const matches = (rule: Entry) =>
    rule.origin === "user" && !(rule.details.temporary && !reading.temporary) && same(maskedText(rule));
  let rule = (await candidates.rules()).find(matches);
  let lasts = statement.permanent;
  if (!rule && !reading.temporary && statement.lasting >= 0.35) {
    const others = await stored.entries({
      from: "user",
      kind: "rule",
      active: true,
      order: "newest",
      limit: OTHER_SESSIONS_RULES,
    });
    rule = others.find((other) => other.scope === "session" && other.session !== scene.session && matches(other));
    lasts = true;
  }
  if (!rule) return false;
  await ledger.change(rule, "repeated", { quote: text });
  if (lasts && rule.scope === "session" && !rule.details.temporary) await ledger.change(rule, "kept", { quote: text });
  if (lasts) candidates.add(rule);
  await scene.keep(statement, "remark", { repeatOf: rule.id });
  return true;
}

/** A doubtful rule that the user says a second time is a rule. */
async function earlierDoubt({ candidates }: MessageScene, { text, lasting }: Statement): Promise<Entry | undefined> {
  if (lasting < 0.35) return undefined;
  return (await candidates.remarksAbout(text)).find(
    (remark) =>
      (remark.details.lasting ?? 0) >= 0.35 &&
      !remark.details.repeatOf &&
      candidates.age(remark) > 0 &&
      isRepeat(profileOf(text), profileOf(maskedText(remark))),
  );
}

/** Stores a statement, and retires what it replaces or withdraws. */
export async function reconcile(scene: MessageScene, statement: Statement, reading: Reading): Promise<void> {
  const { text, kind, lasting } = statement;
  let pinAs = reading.kind;
  if (reading.weighty && (kind === "withdrawal" || CUES.lift.test(text) || CUES.permit.test(text))) {
    const outcome = await withdraw(scene, statement);
    const setsMore =
      kind !== "withdrawal" && profileOf(text).values.some(({ open }) => !open) && !CUES.permit.test(text);
    if (outcome === "withdrawn" && !setsMore) return;
    if (outcome === "unsure") scene.unsure.push(text);
    if (outcome === "exception") return void (await scene.keep(statement, "rule"));
  }
  if (reading.weighty && (pinAs === "rule" || lasting >= 0.15) && (await mergeRepeat(scene, statement, reading)))
    return;

  const conflicts = !reading.weighty ? [] : await findConflicts(scene, statement, reading.cued);
  if (scene.reply !== undefined && !reading.temporary) {
    const superseded = await findSuperseded(scene, text, reading.cued, scene.reply);
    conflicts.push(...superseded.filter(({ entry }) => !conflicts.some((it) => it.sure && it.entry === entry)));
  }
  // A limit for now suspends a lasting rule at most, and a written guard goes only when the user lifts it.
  const yields = ({ kind, details }: Entry) =>
    !details.guard && (!reading.temporary || kind === "remark" || details.temporary);
  const replaced = conflicts.filter(
    ({ entry, sure }) => sure && yields(entry) && !(CUES.once.test(text) && entry.kind === "rule"),
  );
  const heirOf = replaced.find(({ entry }) => entry.kind === "rule")?.entry;
  const doubt = conflicts.find((conflict) => conflict.entry.kind === "rule" && !replaced.includes(conflict))?.entry;
  const repeated = pinAs === "remark" ? await earlierDoubt(scene, statement) : undefined;
  if (pinAs === "remark" && (repeated || (heirOf && !heirOf.details.temporary))) pinAs = "rule";
  if (doubt && !heirOf && (reading.cued || lasting >= 0.35) && !reading.temporary) scene.unsure.push(text);

  // A new value matters at least as much as the one whose place it takes.
  const salience = Math.max(statement.salience, ...replaced.map(({ entry }) => Math.min(0.8, entry.salience + 0.25)));
  const by = await scene.keep({ ...statement, salience }, pinAs, {
    ...(pinAs === "rule" && doubt && !heirOf && { mayReplace: doubt.id }),
    ...(pinAs === "rule" && heirOf?.scope === "personal" && { personal: true }),
  });
  if (repeated) await scene.ledger.change(repeated, "replaced", { by });
  for (const { entry, cuts } of replaced) {
    if (entry.status !== "active") continue;
    const action = entry.details.temporary && pinAs === "remark" ? "fulfilled" : "replaced";
    for (const cut of cuts.length > 0 ? cuts : [undefined])
      await retire(scene, entry, action, { quote: text, by, cut });
  }
}
