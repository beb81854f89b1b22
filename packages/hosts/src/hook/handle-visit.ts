import { takeUpgradeNotice } from "@cc/core/internal";
import { applyConditions } from "./apply-conditions.js";
import { catchUp } from "./catch-up.js";
import { deliver } from "./deliver.js";
import { guardTool } from "./guard-tool.js";
import { inherit } from "./inherit.js";
import { sweepProgress } from "./progress.js";
import { recordMessages } from "./record-message.js";
import { startReview } from "./start-review.js";
import { tellOnce, tellUntold } from "./tell.js";
import { runUserCommand } from "./user-command.js";
import { sessionOf, type Visit } from "./visit.js";

const CONTINUATIONS = ["resume", "fork", "compact"];
const BEHIND = "CC is still reading this long conversation's past. Its rules reach the agent once that is done.";

/** Does what an event calls for. A step that fails costs none of the others. */
export async function handleVisit(visit: Visit): Promise<void> {
  const { call, event, progress, report } = visit;
  if (event.kind === "start" && !call.subagent && CONTINUATIONS.includes(call.reason ?? ""))
    await inherit(visit).catch(report);
  await catchUp(visit).catch(report);
  if (progress.behind) {
    // Stored now, the message would come before older ones. The log has it too.
    visit.unsaved = [];
    tellOnce(visit, BEHIND, `behind ${visit.sessionId}`);
  }
  await runUserCommand(visit);
  if (visit.unsaved.length > 0) await recordMessages(visit).catch(report);
  if (event.kind === "beforeTool" && !call.reads) await guardTool(visit).catch(report);
  await applyConditions(visit).catch(report);
  if (event.kind === "end" && call.reason === "clear") await endSession(visit).catch(report);
  for (const notice of visit.settings.notices) tellOnce(visit, `CC: ${notice}`);
  if (event.kind === "start" && !call.subagent) await tellOfUpgrade(visit).catch(report);
  await tellUntold(visit).catch(report);
  await deliver(visit);
  await startReview(visit).catch(report);
  if (event.kind === "start") sweepProgress(visit.settings.state);
}

async function tellOfUpgrade(visit: Visit): Promise<void> {
  const notice = await takeUpgradeNotice(await visit.database.open(), visit.settings.user);
  if (notice) tellOnce(visit, `CC: ${notice}`);
}

/** A server that outlives /clear still names the old conversation, and passes over it once it has ended. */
async function endSession(visit: Visit): Promise<void> {
  await (await sessionOf(visit)).end();
}
