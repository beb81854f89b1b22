import { CcError } from "@cc/base";
import { BRIEF_BUDGET, brief } from "../brief/brief.js";
import type { SessionScope } from "../runtime.js";
import { checkInteger, checkObject, checkText, invalid } from "../validate.js";
import { type AnyMessage, costOf, isSystem, isToolResult, textOf, withBrief, withoutBrief } from "./message-shapes.js";
import { observeNew } from "./observe-new.js";

const DEFAULT_BUDGET = 8000;
/** The cost of the message that holds the brief, and of the gap before it. */
const BRIEF_OVERHEAD = 6;

/** Groups that must stay together: a tool call goes with its results. */
function groupsOf<T extends AnyMessage>(messages: readonly T[]): T[][] {
  const groups: T[][] = [];
  for (const message of messages) {
    const last = groups.at(-1);
    if (last && isToolResult(message)) last.push(message);
    else groups.push([message]);
  }
  return groups;
}

export async function fit<T extends AnyMessage>(
  scope: SessionScope,
  messages: readonly T[],
  options: { budget?: number } = {},
): Promise<T[]> {
  const budget = checkInteger("budget", checkObject("The options", options).budget ?? DEFAULT_BUDGET, 1);
  if (!Array.isArray(messages)) throw invalid("messages", "an array", messages);
  for (const [at, message] of messages.entries())
    checkText(`messages[${at}].role`, checkObject(`messages[${at}]`, message).role);
  const cost = (group: readonly T[]) => group.reduce((sum, it) => sum + costOf(it, scope.runtime.countTokens), 0);

  const opening = messages.findIndex((message) => !isSystem(message));
  const system = messages
    .slice(0, opening < 0 ? undefined : opening)
    .flatMap((message: T) => withoutBrief(message) ?? []);
  const groups = groupsOf<T>(opening < 0 ? [] : messages.slice(opening));
  const latest = groups.pop() ?? [];
  let room = budget - cost(system) - cost(latest);
  if (room < 0) {
    throw new CcError(
      "BUDGET_TOO_SMALL",
      `The system text and the newest message need ${budget - room} tokens, and the budget is ${budget}. Raise it, or shorten them.`,
    );
  }
  await observeNew(scope, messages);

  const { settings } = await scope.runtime.project.readConfig();
  const query = messages
    .filter(({ role }) => role === "user")
    .map(textOf)
    .findLast((text) => text.trim() !== "");
  const most = Math.min(settings.budget ?? BRIEF_BUDGET, Math.max(Math.floor(budget / 2), 150), room - BRIEF_OVERHEAD);
  const { text, tokens } = await brief(scope, { budget: Math.max(0, most), query: query?.slice(0, 2000) });
  if (text) {
    system.push(withBrief(system.pop(), text, messages[0]));
    room -= tokens + BRIEF_OVERHEAD;
  }

  let start = groups.length;
  while (start > 0 && cost(groups[start - 1] ?? []) <= room) room -= cost(groups[--start] ?? []);
  const kept = [...groups.slice(start), latest];
  // Some providers refuse a conversation that does not open with the user.
  const firstUser = start > 0 ? kept.findIndex(([message]) => message?.role === "user") : 0;
  return [...system, ...kept.slice(Math.max(0, firstUser)).flat()];
}
