import type { Entry } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { changedValues } from "./compare.js";
import { CUES } from "./cues.js";
import { type Judgement, judgePairs } from "./judge-pairs.js";
import { earlierDoubt, mergeRepeat } from "./merge-repeat.js";
import { profileOf } from "./profile.js";
import type { Reading } from "./reading.js";
import { type Conflict, cutsOf, findConflicts } from "./replace.js";
import { retire } from "./retire.js";
import type { MessageScene } from "./scene.js";
import { findSuperseded } from "./supersede.js";
import { withdraw } from "./withdraw.js";

/** From this score on, the trained model's word retires an entry. */
const RETIRES = 0.4;
/** From this one on, it marks a pair of rules. */
const MAY_RETIRE = 0.35;

const judged = new WeakMap<MessageScene, Promise<Judgement[]>>();

/** What the trained model takes a statement to retire: the likeliest rule, and remarks that are about as likely. */
async function learnedConflicts(scene: MessageScene, statement: Statement): Promise<Conflict[]> {
  const all = judged.get(scene) ?? judgePairs(scene.candidates, scene.statements);
  judged.set(scene, all);
  const own = (await all).filter((it) => it.statement === statement && it.entry.status === "active");
  const least = Math.max(MAY_RETIRE, (own[0]?.retires ?? 0) - 0.15);
  const rule = own.find(({ entry }) => entry.kind === "rule");
  return own
    .filter((it, at) => it.retires >= least && own.findIndex(({ entry }) => entry === it.entry) === at)
    .filter((it) => it === rule || it.entry.kind === "remark")
    .map(({ entry, clause, retires, lifts }) => ({
      entry,
      sure: retires >= RETIRES,
      cuts: cutsOf(entry, [{ clause, values: changedValues(profileOf(statement.text), clause) }], statement.text),
      lifted: lifts >= (statement.kind === "rule" && statement.sure ? 0.8 : 0.5),
    }));
}

/** Plain cases go by their wording and values. The trained model judges the rest. */
async function conflictsOf(scene: MessageScene, statement: Statement, reading: Reading): Promise<Conflict[]> {
  const conflicts = reading.weighty ? await findConflicts(scene, statement, reading.cued) : [];
  const add = (more: Conflict[]) =>
    conflicts.push(...more.filter(({ entry }) => !conflicts.some((it) => it.sure && it.entry === entry)));
  if (scene.reply !== undefined && !reading.temporary) {
    add(await findSuperseded(scene, statement.text, reading.cued, scene.reply));
  }
  if (reading.weighty && !conflicts.some(({ sure }) => sure)) add(await learnedConflicts(scene, statement));
  return conflicts;
}

/** Returns whether that dealt with the statement. */
async function tryWithdrawal(scene: MessageScene, statement: Statement): Promise<boolean> {
  const { text, kind } = statement;
  const permits = CUES.permit.test(text);
  if (kind !== "withdrawal" && !permits && !CUES.lift.test(text)) return false;
  const outcome = await withdraw(scene, statement);
  if (outcome === "unsure") scene.unsure.add(text);
  if (outcome === "exception") await scene.keep(statement, "rule");
  const setsMore = kind !== "withdrawal" && !permits && profileOf(text).values.some(({ open }) => !open);
  return outcome === "exception" || (outcome === "withdrawn" && !setsMore);
}

/** Stores a statement that sets something. It becomes a rule if it takes a rule's place, or is said a second time. */
async function store(scene: MessageScene, statement: Statement, reading: Reading, gone: Conflict[], doubt?: Entry) {
  const heirOf = gone.find(({ entry }) => entry.kind === "rule")?.entry;
  const repeated = reading.kind === "remark" ? await earlierDoubt(scene, statement) : undefined;
  const promoted = reading.kind === "remark" && (repeated || (heirOf && !heirOf.details.temporary));
  const kind = promoted ? "rule" : reading.kind;
  // A new value matters at least as much as the one whose place it takes.
  const salience = Math.max(statement.salience, ...gone.map(({ entry }) => Math.min(0.8, entry.salience + 0.25)));
  const entry = await scene.keep({ ...statement, salience }, kind, {
    ...(kind === "rule" && doubt && { mayReplace: doubt.id }),
    ...(kind === "rule" && heirOf?.scope === "personal" && { personal: true }),
  });
  if (repeated) await scene.ledger.change(repeated, "replaced", { by: entry });
  return entry;
}

/** Stores a statement, and retires what it replaces or withdraws. */
export async function reconcile(scene: MessageScene, statement: Statement, reading: Reading): Promise<void> {
  const { text, lasting } = statement;
  if (reading.weighty) {
    if (await tryWithdrawal(scene, statement)) return;
    if ((reading.kind === "rule" || lasting >= 0.15) && (await mergeRepeat(scene, statement, reading))) return;
  }
  const conflicts = await conflictsOf(scene, statement, reading);
  // A limit for now suspends a lasting rule at most, and a written guard goes only when the user plainly lifts it.
  const passing = reading.temporary || CUES.once.test(text);
  const gone = conflicts.filter(
    ({ sure, entry: { kind, details } }) =>
      sure && !details.guard && (!passing || kind !== "rule" || details.temporary),
  );
  const settled = passing || gone.some(({ entry }) => entry.kind === "rule");
  const doubt = settled ? undefined : conflicts.find(({ entry }) => entry.kind === "rule")?.entry;
  if (gone.length > 0) scene.unsure.delete(text);
  if (doubt && (reading.cued || lasting >= 0.35)) scene.unsure.add(text);

  const onlyLifts = gone.length > 0 && gone.every(({ lifted }) => lifted) && reading.kind !== "goal";
  const by = onlyLifts ? undefined : await store(scene, statement, reading, gone, doubt);
  // Words taken for a mere withdrawal may name what holds now.
  const plainLift = statement.sure && /withdrawal|proceed/.test(statement.kind);
  if (onlyLifts && !plainLift)
    await scene.keep({ ...statement, salience: Math.max(statement.salience, 0.3) }, "remark");
  for (const { entry, cuts } of gone) {
    if (entry.status !== "active") continue;
    const ended = entry.details.temporary && by?.kind !== "rule" && cuts.length === 0;
    const action = ended ? "fulfilled" : by ? "replaced" : "withdrawn";
    for (const cut of cuts.length > 0 ? cuts : [undefined])
      await retire(scene, entry, action, { quote: text, by, cut });
  }
}
