import { clipMessage, drainQueue, MESSAGE_LIMIT, observeMany } from "@cc/core/internal";
import type { HookCall, LogMessage } from "../hosts/host.js";
import { promptMessages } from "../hosts/message-text.js";
import { messageId, storeMessages } from "../transcripts/held-turns.js";
import { carryOver } from "./inherit.js";
import { tellChanges, tellUser } from "./tell.js";
import { sessionOf, type Visit } from "./visit.js";

const CLIPPED = "CC kept only the head and tail of this prompt, which is over 1 MiB.";

/** The messages that a call carries, if they are the user's or the main agent's. */
export function messagesIn({ event, text, subagent, turnId }: HookCall): LogMessage[] {
  if (!text?.trim() || subagent || (event?.kind !== "prompt" && event?.kind !== "answer")) return [];
  const messages = event.kind === "prompt" ? promptMessages(text) : [{ role: "assistant", text: text.trim() } as const];
  return messages.map((said) => {
    const message = { ...said, text: clipMessage(said.text), at: new Date() };
    // The id makes it safe to queue a message whose write may have gone through.
    return { ...message, id: messageId(message, turnId) };
  });
}

/** Stores the call's messages, and tells the user what they changed. */
export async function recordMessages(visit: Visit): Promise<void> {
  const { event, progress, unsaved } = visit;
  // Earlier prompts go first, since this one may withdraw what they set.
  await drainQueue(await visit.database.open());
  await carryOver(visit, unsaved[0]);
  const observe: typeof observeMany = (session, messages) =>
    observeMany(session, messages, { review: true, host: visit.host.name });
  const last = (await storeMessages(await sessionOf(visit), unsaved, observe)).at(-1);
  visit.unsaved = [];
  if (!last || last.duplicate || event.kind !== "prompt") return;

  tellChanges(visit, last.changes);
  if (Buffer.byteLength(visit.call.text ?? "") > MESSAGE_LIMIT) tellUser(visit, CLIPPED);
  progress.unweighed = (progress.unweighed ?? 0) + 1;
}
