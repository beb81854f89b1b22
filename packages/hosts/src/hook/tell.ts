// Lines for the user. They wait for an event that can show them, or go through the agent where the host has none.
import { join } from "node:path";
import { fingerprint } from "@cc/base";
import { overwriteFile, statOf } from "@cc/base/files";
import type { Change } from "@cc/core";
import { describeChanges, takeUntold } from "@cc/core/review";
import { conversationsFolder, type Progress } from "./progress.js";
import type { Visit } from "./visit.js";

const WAITING = 5;
const DAY_MS = 86_400_000;

/** A line may wait in a file, so it must hold none of the user's words unless the event `notifies`. */
export function tellUser({ progress }: Visit, line: string | undefined): void {
  if (line) progress.notices = [...new Set([...(progress.notices ?? []), line])].slice(-WAITING);
}

/** For a state that lasts, such as a fault: once a day in a project, however many calls meet it. */
export function tellOnce(visit: Visit, line: string, subject = line): void {
  const mark = join(conversationsFolder(visit.settings.state), `${fingerprint(subject)}.told`);
  if (visit.call.subagent || Date.now() - (statOf(mark)?.mtimeMs ?? 0) < DAY_MS) return;
  try {
    overwriteFile(mark, "\n");
  } catch {
    // With no way to remember, once for each start is the nearest.
    if (visit.event.kind !== "start") return;
  }
  tellUser(visit, line);
}

/** What outlasts or leaves the conversation, with its undo. */
export function tellChanges(visit: Visit, changes: Change[]): void {
  noteUndo(visit.progress, changes);
  tellUser(visit, describeChanges(changes, { quoted: visit.event.notifies === true }));
}

/** What a reviewer or an agent did to the rules: in this conversation, or at its start in any. */
export async function tellUntold(visit: Visit): Promise<void> {
  const { call, database, event, sessionId, settings } = visit;
  if (call.subagent || visit.reply.answer || !/^(?:start|prompt|answer)$/.test(event.kind)) return;
  const only = event.kind === "start" ? undefined : sessionId;
  const changes = await takeUntold(await database.open(), settings.user, only);
  tellChanges(visit, changes);
  // The agent still goes by the rules that it last saw.
  if (changes.length > 0 && settings.review !== "agent") visit.progress.briefDue = true;
}

export function noteUndo(progress: Progress, changes: Change[]): void {
  const steps = changes.flatMap(({ kind, action, id }) => {
    if (kind !== "rule" || action === "repeated") return [];
    return { action: ["added", "kept", "restored"].includes(action) ? "withdraw" : "restore", id } as const;
  });
  if (steps.length > 0) progress.undo = steps.reverse();
}

/** Moves the waiting lines into the reply, if this event can carry them. */
export function sendNotices({ call, event, host, progress, reply }: Visit): void {
  const { notices } = progress;
  if (!notices || call.subagent) return;
  const joined = (...lines: (string | undefined)[]) => lines.filter(Boolean).join("\n");
  const canShow = Object.values(host.events).some(({ notifies }) => notifies);
  if (event.notifies) reply.notice = joined(reply.notice, ...notices);
  else if (canShow || !event.injects || event.kind === "subagent" || reply.verdict) return;
  else reply.context = joined(reply.context, ...notices.map((line) => `The user has not yet been told: ${line}`));
  progress.notices = undefined;
}
