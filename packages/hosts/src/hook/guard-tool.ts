import type { GuardVerdict, ToolAction } from "@cc/core";
import { matchGuards } from "@cc/core/internal";
import { toolAction, worktreeTwin } from "./tool-action.js";
import { readSession, type Visit } from "./visit.js";
import { describeVerdict } from "./wording.js";

/** Denies a call that a written guard forbids. One derived from wording asks, or reminds where the host cannot ask. */
export async function guardTool(visit: Visit): Promise<void> {
  const { call, event, progress, reply, settings } = visit;
  const action = toolAction(call, settings.options.root);
  const [verdict] = action ? await check(visit, action) : [];
  if (!verdict) return;

  const reason = describeVerdict(verdict);
  if (verdict.decision === "deny" || event.asks) reply.verdict = { decision: verdict.decision, reason };
  if (verdict.decision === "deny") return;
  // Only the user sees the reason for a question, so the model is told as well.
  if (event.injects) reply.context = reason;
  if (event.asks) return;
  if (event.notifies) reply.notice = reason;
  if (!event.injects) progress.cautions = [...new Set([...(progress.cautions ?? []), verdict.rule.id])];
}

async function check(visit: Visit, action: ToolAction): Promise<GuardVerdict[]> {
  const { root } = visit.settings.options;
  // The project's guards are files, so they hold without the database.
  return matchGuards(await readSession(visit, (session) => session.rules()), action, root, worktreeTwin(root));
}
