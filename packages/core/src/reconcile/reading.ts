import type { Statement } from "@cc/intent";
import { CUES } from "./cues.js";

/** The verdict on a statement before earlier ones are looked at. */
export interface Reading {
  kind: "rule" | "goal" | "remark";
  temporary: boolean;
  /** It, or a sentence that leads up to it, says that something changes. */
  cued: boolean;
  /** It may bear on a rule. Most statements cannot, which spares a hook the cost of loading the comparison. */
  weighty: boolean;
}

export const isPinned = ({ kind, sure }: Statement) => sure && (kind === "rule" || kind === "temporary");

function isWeighty({ text, kind, lasting, revises }: Statement, cued: boolean): boolean {
  if (kind === "question") return false;
  if (cued || lasting >= 0.25 || revises >= 0.25 || /rule|temporary|withdrawal|proceed/.test(kind)) return true;
  return (kind === "fact" && /\d/.test(text)) || CUES.lift.test(text) || CUES.permit.test(text);
}

/** `all` are the statements of its message, and `goal` the one among them that states a goal. */
export function readingOf(statement: Statement, all: readonly Statement[], goal: Statement | undefined): Reading {
  const { text, kind, revises, sentence, start } = statement;
  // "Only plan for now, change no files": the end belongs to both clauses.
  const sharesEnd = all.some((it) => it.sentence === sentence && it.kind === "temporary") && CUES.hold.test(text);
  const announced = all.some((it) => it.sentence >= sentence - 2 && it.start < start && it.revises >= 0.6);
  const cued = revises >= 0.5 || announced || (revises >= 0.25 ? CUES.change : CUES.plainChange).test(text);
  return {
    kind: start === goal?.start ? "goal" : isPinned(statement) ? "rule" : "remark",
    temporary: kind === "temporary" || (sharesEnd && !statement.permanent),
    cued,
    weighty: isWeighty(statement, cued),
  };
}
