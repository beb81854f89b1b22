import { deliver } from "./deliver.js";
import { guardTool } from "./guard-tool.js";
import { inherit } from "./inherit.js";
import { sweepProgress } from "./progress.js";
import { recordMessage } from "./record-message.js";
import { sessionOf, type Visit } from "./visit.js";

const CONTINUATIONS = ["resume", "fork", "compact"];

/** Does what an event calls for. */
export async function handleVisit(visit: Visit): Promise<void> {
  const { call, event, unsaved } = visit;
  if (event.kind === "start" && CONTINUATIONS.includes(call.reason ?? "")) await inherit(visit).catch(visit.report);
  if (unsaved) await recordMessage(visit, unsaved);
  if (event.kind === "beforeTool") await guardTool(visit);
  // A server that outlives /clear still names the old conversation, and passes over it once it has ended.
  if (event.kind === "end" && call.reason === "clear") {
    const session = await sessionOf(visit);
    if (await session.info()) await session.end();
  }
  await deliver(visit);
  if (event.kind === "start") sweepProgress(visit.settings.state);
}
