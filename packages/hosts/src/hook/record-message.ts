import { fingerprint } from "@cc/base";
import type { Message } from "@cc/core";
import { clipMessage, drainQueue, MESSAGE_LIMIT } from "@cc/core/internal";
import type { HookCall } from "../hosts/host.js";
import { typedText } from "../hosts/message-text.js";
import { sessionOf, type Visit } from "./visit.js";
import { describeChanges, describeDoubt } from "./wording.js";

const LINES_OWED = 5;
const CLIPPED = "CC kept only the head and tail of this prompt, which is over 1 MiB.";

/** The message that a call carries, if it is the user's or the main agent's. */
export function messageIn({ event, text, subagent, turnId }: HookCall): Message | undefined {
  if (!text || subagent || (event?.kind !== "prompt" && event?.kind !== "answer")) return undefined;
  const role = event.kind === "prompt" ? "user" : "assistant";
  const words = clipMessage(role === "user" ? typedText(text) : text.trim());
  if (words === "") return undefined;
  // The id makes it safe to queue a message whose write may have gone through.
  const turn = turnId ?? `${Date.now()} ${Math.random()}`;
  return { role, text: words, id: `hook:${fingerprint(`${turn} ${role} ${words}`)}`, at: new Date() };
}

/** Stores a message, and tells the user and the agent what they need to know about it. */
export async function recordMessage(visit: Visit, message: Message): Promise<void> {
  const { event, progress, reply } = visit;
  // Earlier prompts go first, since this one may withdraw what they set.
  await drainQueue(await visit.database.open());
  const { changes, unsure, duplicate } = await (await sessionOf(visit)).observe(message);
  visit.unsaved = undefined;
  if (duplicate || message.role !== "user") return;

  const owed = progress.lines ?? [];
  const notice = describeChanges(changes, { quoted: event.notifies === true });
  const clipped = Buffer.byteLength(visit.call.text ?? "") > MESSAGE_LIMIT ? CLIPPED : undefined;
  if (event.notifies) reply.notice = [notice, clipped].filter(Boolean).join("\n") || undefined;
  else if (notice) owed.push(`The user has not yet been told: ${notice}`);
  if (unsure.length > 0 && event.injects) reply.context = describeDoubt(visit.sessionId, unsure);
  else if (unsure.length > 0) owed.push(describeDoubt(visit.sessionId, []));
  if (owed.length > 0) progress.lines = [...new Set(owed)].slice(-LINES_OWED);
}
