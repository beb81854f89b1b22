import { fingerprint } from "@cc/base";
import { fingerprintOf } from "../observe/check-message.js";
import { clipMessage } from "../observe/message-limit.js";
import { observe } from "../observe/observe.js";
import { cleanText } from "../observe/redact.js";
import type { SessionScope } from "../runtime.js";
import type { Message } from "../types.js";
import { findNew } from "./find-new.js";
import { type Json, textOf } from "./shapes/shape.js";

/** Stored turns looked at beyond the caller's number of messages. */
const SLACK = 2000;
const MOST_REMEMBERED = 50_000;

// The whole history comes again with every call, and redacting it is the slow part.
const remembered = new Map<string, number>();

function storedFingerprint({ role, text }: Message): number {
  const key = role + fingerprint(text);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(key)) remembered.set(key, fingerprintOf(role, cleanText(text)));
  return remembered.get(key) ?? 0;
}

/** Observes the text of the user's and the assistant's messages that the session has not seen. */
export async function observeNew(scope: SessionScope, messages: readonly Json[]): Promise<void> {
  const spoken = messages.flatMap((message): Message | [] => {
    const { role } = message;
    if (role !== "user" && role !== "assistant") return [];
    const text = clipMessage(textOf(message));
    return text.trim() === "" ? [] : { role, text };
  });
  if (spoken.length === 0) return;
  const known = await scope.runtime.store.read(scope.ref, (stored) => stored.fingerprints(spoken.length + SLACK));
  const fresh = findNew(
    known.map((turn) => turn.fingerprint),
    spoken.map(storedFingerprint),
  ).flatMap((place) => spoken[place] ?? []);
  if (fresh.length > 0) await observe(scope, fresh, { review: true });
}
