import type { Session } from "@cc/core";
import { drainQueue } from "@cc/core/internal";
import { questionFor } from "./ask-agent.js";
import { fitBrief, sizeOf } from "./fit-brief.js";
import { loadedInstructions } from "./loaded-instructions.js";
import { isReminderDue, markShown, meetSubagent } from "./progress.js";
import { projectOnly, readSession, type Visit } from "./visit.js";
import { describeCaution } from "./wording.js";

/** Claude Code and Codex move a longer text into a file that the model does not read. The rest is for the JSON. */
const MAX_BYTES = 7_600;
const REMINDER_TOKENS = 600;

/** Adds what the agent is owed to the reply: the brief or a reminder of the rules, then cautions and questions. */
export async function deliver(visit: Visit): Promise<void> {
  const { call, event, host, progress, reply } = visit;
  if (startsSubagent(visit)) {
    const text = await brief(visit, MAX_BYTES - sizeOf(reply.context ?? ""), false);
    reply.context = [text, reply.context].filter(Boolean).join("\n") || undefined;
    return;
  }
  if (!event.injects || call.subagent || reply.answer || reply.verdict?.decision === "deny") return;

  const lines = [reply.context, ...(await cautions(visit))].filter(Boolean);
  const isDue = progress.briefDue || isReminderDue(progress, host, call);
  const question = await questionFor(visit, isDue).catch(visit.report);
  if (question) lines.push(question);
  if (isDue) {
    const room = MAX_BYTES - sizeOf([...lines, ...(progress.notices ?? []), reply.verdict?.reason].join("\n"));
    lines.unshift(await brief(visit, Math.max(room, 1000), !progress.briefDue));
    markShown(progress, call);
  }
  reply.context = lines.filter(Boolean).join("\n") || undefined;
  progress.cautions = undefined;
}

function startsSubagent({ call, event, host, sessionId, settings }: Visit): boolean {
  // A subagent that is compacted starts again.
  if (event.kind === "subagent" || (event.kind === "start" && call.subagent)) return true;
  if (!host.briefsSubagentLate || event.kind !== "afterTool" || !call.subagent) return false;
  return meetSubagent(settings.state, sessionId, call.subagent);
}

async function brief(visit: Visit, maxBytes: number, rulesOnly: boolean): Promise<string> {
  // Reading works while another process writes, so a queue that cannot be stored yet is no reason to send nothing.
  await visit.database.open().then(drainQueue).catch(visit.report);
  const { call, event } = visit;
  const options = {
    ...(rulesOnly && { rulesOnly, budget: REMINDER_TOKENS }),
    // Rules for files come with the tool calls, unless a subagent's cannot be told from its parent's.
    paths: event.kind === "subagent" && !call.subagent ? undefined : [],
    known:
      (event.kind === "start" && !call.subagent && call.reason !== "compact" && loadedInstructions(visit).trim()) ||
      undefined,
  };
  const read = (session: Session) => fitBrief(session, options, maxBytes);
  // Half a conversation could hold a rule without its withdrawal.
  return visit.progress.behind ? read(await projectOnly(visit)) : readSession(visit, read);
}

async function cautions(visit: Visit): Promise<string[]> {
  const ids = visit.progress.cautions;
  if (!ids) return [];
  const rules = await readSession(visit, (session) => session.rules());
  return rules
    .filter(({ id }) => ids.includes(id))
    .slice(0, 2)
    .map(describeCaution);
}
