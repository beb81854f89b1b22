// Text for the model is worded as facts, since a host may take orders from a hook for prompt injection.
import type { GuardVerdict, Rule } from "@cc/core";
import { describeConditions, redact } from "@cc/core/internal";
import { type Doubt, quote } from "@cc/core/review";

/** The question about a batch of doubts. It is rare, so it can afford to say what a rule is. */
export function describeDoubts(session: string, doubts: Doubt[]): string {
  return [
    "CC could not tell whether these words of the user's set a rule, one that should still bind you many messages later, on other work:",
    ...doubts.map(
      ({ text, mayReplace }) => `- ${quote(text, 300)}${mayReplace ? ` (may change rule ${mayReplace})` : ""}`,
    ),
    `One remember call (session_id ${quote(session, 200)}) records all that do: batch: [{action: "add", text: their exact words}, …], ` +
      'with action "replace" or "withdraw" and the id for a change. An order for the moment or the details of one feature is no rule. If none is, no call is needed.',
  ].join("\n");
}

export function describeVerdict({ decision, rule, match }: GuardVerdict): string {
  const named = `${rule.scope === "project" ? "project rule" : "rule"} ${rule.id}: ${quote(redact(rule.text), 500)}`;
  return decision === "deny"
    ? `CC stopped this call. ${quote(match, 200)} is forbidden by ${named}. Only the user can lift it.`
    : `CC: ${quote(match, 200)} may break ${named}.`;
}

export function describeCaution({ id, text }: Rule): string {
  return `CC: the last tool call may have broken rule ${id}: ${quote(redact(text), 500)}.`;
}

export function describeFileRule(rule: Rule): string {
  const from = rule.origin === "user" ? "" : `(${rule.origin}) `;
  const conditions = redact(describeConditions(rule).join(", ")).replace(/[\s\p{Cc}]+/gu, " ");
  return `- ${rule.id} ${from}${quote(redact(rule.text), 4001)} (${conditions})`;
}

export function describeOwed({ id, scope, text }: Rule, commands: string[]): string {
  const named = commands.map((command) => quote(redact(command), 1000)).join(" and ");
  return `Files were edited and ${named} has not run since. It is required by ${scope} rule ${id}: ${quote(redact(text), 500)}.`;
}

export function describeFault(message: string): string {
  return `CC is not working fully: ${message.replace(/\s+/g, " ")} The project's rules still hold, and your prompts are kept for later. See ccx doctor.`;
}

export function describeRule({ id, text }: Pick<Rule, "id" | "text">): string {
  return `${id} ${quote(text, 200)}`;
}
