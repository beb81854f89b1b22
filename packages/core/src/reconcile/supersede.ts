import type { Cut, Entry } from "@cc/context-store";
import { maskedText } from "../rules/entry-text.js";
import { CUES } from "./cues.js";
import { type Profile, profileOf } from "./profile.js";
import type { Conflict } from "./replace.js";
import type { MessageScene } from "./scene.js";
import type { Value } from "./values.js";

// While a task is talked through, its details come as requests and questions, and a later one takes the place of an
// earlier one with no word of change. Only remarks give way like this, never rules.

const NAME_ROLES: [RegExp, string][] = [
  [/^from$/, "origin"],
  [/^(?:to|towards?)$/, "destination"],
  [/^(?:in|around|near|at|of|visit|visiting)$/, "place"],
  [/^(?:named?|called|titled?)$/, "label"],
  [/^(?:by|starring|featuring|with)$/, "person"],
];
/** "The demo is on Friday" is about the demo, and not about the task at hand. */
const HAS_OWN_TOPIC = /^(?:the|our|my) (?:\S+ ){1,3}(?:is|are|was|has|runs|starts)\b/i;
const MOST_NEW_TERMS = 3;

/** The place that a value takes in a task. Values that could be anything have none. */
function slotOf({ kind, unit }: Value): string | undefined {
  if (kind === "name") return NAME_ROLES.find(([words]) => words.test(unit ?? ""))?.[1];
  if (kind === "number") return unit;
  return /literal|prefix|suffix|case/.test(kind) ? undefined : unit === "until" ? `last ${kind}` : kind;
}

function sameSlot(later: Value, earlier: Value, cued: boolean): boolean {
  const [now, before] = [slotOf(later), slotOf(earlier)];
  if (later.key.includes(earlier.key) || earlier.key.includes(later.key)) return false;
  if (now && before) return now === before || [now, before].sort().join() === "destination,place";
  return cued && !before && later.kind === "name" && earlier.kind === "name";
}

const isDetail = ({ kind, details }: Entry) => kind !== "rule" && (details.lasting ?? 0) < 0.7 && !details.repeatOf;

/** Whether the later words go on with the earlier ones' task, and do not open another. */
function continues(later: Profile, earlier: Entry, context: string, cued: boolean): boolean {
  const before = profileOf(maskedText(earlier));
  const values = later.values.map(({ key }) => key).join(" ");
  const terms = [...later.subject.keys()].filter((term) => !values.includes(term.slice(0, -1)));
  if (terms.some((term) => before.subject.has(term))) return true;
  if (HAS_OWN_TOPIC.test(earlier.text)) return false;
  return cued || terms.filter((term) => !context.includes(term.slice(0, 5))).length <= MOST_NEW_TERMS;
}

/** What the assistant has just turned down: the last thing that the user asked for. Its other values stay. */
function refused(details: readonly Entry[], later: Profile): Conflict[] {
  const asked = details.filter(({ details: { statement } }) => statement !== "remark" && statement !== "proceed");
  const sharing = (entry: Entry) => [...later.subject.keys()].some((term) => profileOf(entry.text).subject.has(term));
  const lastTurn = asked.filter(({ source }) => source?.turn === asked[0]?.source?.turn);
  const entry = lastTurn.find(sharing) ?? lastTurn.find(({ text }) => profileOf(text).subject.size > 0);
  if (entry?.kind !== "remark") return [];
  const last = profileOf(maskedText(entry)).values.at(-1);
  return [{ entry, sure: true, cuts: last ? [[last.end, entry.text.length]] : [] }];
}

/** The recent remarks whose details a statement changes. `reply` is the assistant's turn before it. */
export async function findSuperseded(
  scene: MessageScene,
  text: string,
  cued: boolean,
  reply: string,
): Promise<Conflict[]> {
  const { candidates } = scene;
  const later = profileOf(text);
  const offersAnother = cued || CUES.alternative.test(text);
  if (later.negative && !offersAnother && !/[?？]/.test(text)) return [];
  const details = (await candidates.recent()).filter((entry) => isDetail(entry) && candidates.age(entry) > 0);
  const context = [reply, ...details.map((entry) => entry.text)].join(" ").toLowerCase();

  const conflicts = details.flatMap((entry): Conflict | [] => {
    const { values } = profileOf(maskedText(entry));
    const changed = values.filter(
      (old) =>
        later.values.some((value) => sameSlot(value, old, CUES.plainChange.test(text) && candidates.age(entry) <= 2)) &&
        !later.values.some(({ key }) => key === old.key),
    );
    if (changed.length === 0 || !continues(later, entry, context, offersAnother)) return [];
    const bare =
      entry.kind === "remark" &&
      changed.length === values.length &&
      profileOf(entry.text).subject.size <= changed.length;
    return { entry, sure: true, cuts: bare ? [] : changed.map(({ start, end }): Cut => [start, end]) };
  });
  const turnedDown = CUES.refusal.test(reply) && offersAnother && later.subject.size + later.values.length > 0;
  return conflicts.length === 0 && turnedDown ? refused(details, later) : conflicts;
}
