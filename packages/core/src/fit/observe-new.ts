import { searchTerms } from "@cc/tfidf/internal";
import { fingerprintOf } from "../observe/check-message.js";
import { clipMessage } from "../observe/message-limit.js";
import { observe } from "../observe/observe.js";
import { cleanText } from "../observe/redact.js";
import type { SessionScope } from "../runtime.js";
import { align } from "./align.js";
import { type AnyMessage, textOf } from "./message-shapes.js";

/** Stored turns looked at beyond the caller's number of messages. */
const SLACK = 2000;

function alike(a: string, b: string): boolean {
  const [first, second] = [new Set(searchTerms(a)), new Set(searchTerms(b))];
  return 2 * [...first].filter((term) => second.has(term)).length >= Math.max(first.size, second.size, 1);
}

/** Brings the session in line with the caller's messages: rewinds past an edit, and observes what is new. */
export async function observeNew(scope: SessionScope, messages: readonly AnyMessage[]): Promise<void> {
  const spoken = messages.flatMap((message) => {
    const { role } = message;
    const text = role === "user" || role === "assistant" ? clipMessage(textOf(message)) : "";
    return text.trim() === "" ? [] : { role: role === "user" ? ("user" as const) : ("assistant" as const), text };
  });
  if (spoken.length === 0) return;
  const { known, first } = await scope.runtime.store.read(scope.ref, async (stored) => {
    const known = await stored.fingerprints(spoken.length + SLACK);
    const [first] = await stored.turns({ addresses: known.slice(0, 1).map(({ turn }) => stored.address(turn)) });
    return { known, first };
  });
  const onlyMessage = known.filter(({ role }) => role === "user").length === 1;
  const { keep, from } = align(
    known.map(({ fingerprint }) => fingerprint),
    spoken.map(({ role, text }) => fingerprintOf(role, cleanText(text))),
    onlyMessage || alike(first?.text ?? "", spoken[0]?.text ?? ""),
  );
  const dropped = known[keep];
  if (dropped || from < spoken.length) {
    await observe(scope, spoken.slice(from), { review: true, after: dropped && dropped.turn - 1 });
  }
}
