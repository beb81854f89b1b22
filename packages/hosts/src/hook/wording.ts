// Text for the model is worded as facts, since a host may take orders from a hook for prompt injection.
import type { Change, GuardVerdict, Rule } from "@cc/core";

const CHANGES_NAMED = 3;

/** On one line, so that stored text cannot forge another. */
function quote(text: string, most: number): string {
  const characters = [...text.slice(0, most * 4).replace(/[\s\p{Cc}]+/gu, " ")];
  return JSON.stringify(characters.length > most ? `${characters.slice(0, most).join("")}…` : characters.join(""));
}

/** One line for the user on what outlasts or leaves the conversation, and how to undo it. */
export function describeChanges(changes: Change[], { quoted }: { quoted: boolean }): string | undefined {
  const gone = changes.filter(({ action, kind }) => action === "withdrawn" && kind !== "suggestion");
  // What was taken back at once comes back at once.
  const together = gone.length > 1 || gone[0]?.kind === "goal";
  const parts = changes.flatMap(({ kind, action, scope, id, text }) => {
    if (kind !== "rule" || (together && action === "withdrawn")) return [];
    const rule = quoted ? `rule ${quote(text, 80)}` : `rule ${id}`;
    if (action === "replaced") return `replaced ${rule} (undo: ccx rule restore ${id})`;
    if (action === "withdrawn") return `withdrew ${rule} (undo: ccx rule restore ${id})`;
    const lasts = action === "kept" || (action === "added" && scope !== "session");
    return lasts ? `kept ${rule} for later conversations (undo: ccx rule withdraw ${id})` : [];
  });
  if (together) {
    const rules = gone.filter(({ kind }) => kind === "rule").length;
    const what = [rules > 0 && `${rules} rule${rules === 1 ? "" : "s"}`, rules < gone.length && "the goal"].filter(
      Boolean,
    );
    parts.unshift(`withdrew ${what.join(" and ")} (undo: ccx rule restore ${gone.map(({ id }) => id).join(" ")})`);
  }
  if (parts.length === 0) return undefined;
  const more = parts.length > CHANGES_NAMED ? [`${parts.length - CHANGES_NAMED} more (ccx rule list --all)`] : [];
  return `CC ${[...parts.slice(0, CHANGES_NAMED), ...more].join("; ")}`;
}

/** With no `words`, it only points at the message. */
export function describeDoubt(session: string, words: string[]): string {
  const subject = words.length > 0 ? words.slice(0, 2).map((text) => quote(text, 200)) : ["the user's last message"];
  return (
    `CC could not tell whether ${subject.join(" or ")} sets or withdraws a lasting rule. ` +
    `If so, the remember tool records it (session_id ${quote(session, 200)}, with the user's exact words).`
  );
}

export function describeVerdict({ decision, rule, match }: GuardVerdict): string {
  const named = `${rule.scope === "project" ? "project rule" : "rule"} ${rule.id}: ${quote(rule.text, 500)}`;
  return decision === "deny"
    ? `CC stopped this call. ${quote(match, 200)} is forbidden by ${named}. Only the user can lift it.`
    : `CC: ${quote(match, 200)} may break ${named}.`;
}

export function describeCaution({ id, text }: Rule): string {
  return `CC: the last tool call may have broken rule ${id}: ${quote(text, 500)}.`;
}

export function describeFault(message: string): string {
  return `CC is not working fully: ${message.replace(/\s+/g, " ")} The project's rules still hold, and your prompts are kept for later. See ccx doctor.`;
}

export function describeRule({ id, text }: Pick<Rule, "id" | "text">): string {
  return `${id} ${quote(text, 200)}`;
}
