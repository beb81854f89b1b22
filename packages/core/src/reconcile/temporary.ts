import type { Entry } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { CUES } from "./cues.js";
import type { Scene } from "./scene.js";

const isLimit = ({ details, scope }: Entry) =>
  scope === "session" && (details.temporary === true || details.statement === "temporary");

/** Whether a statement tells the agent to start on what it was held back from. */
function proceeds({ kind, sure, text }: Statement): boolean {
  if (kind === "proceed") return sure || CUES.goAhead.test(text);
  if (!["request", "remark", "withdrawal"].includes(kind) || !CUES.goAhead.test(text)) return false;
  return !CUES.negation.test(text) && !CUES.forNow.test(text) && !/\b(?:before|how|after)\b|前/i.test(text);
}

/** Fulfils the limits that a message moves past: a hold by a go-ahead, and a limit for one turn by the next task. */
export async function endTemporaries({ ledger, candidates }: Scene, statements: readonly Statement[]): Promise<void> {
  const goAhead = statements.find(proceeds);
  const moveOn = goAhead ?? statements.find(({ kind }) => kind === "request" || kind === "goal");
  if (!moveOn) return;
  const entries = new Set([...(await candidates.recent()), ...(goAhead ? await candidates.rules() : [])]);
  for (const entry of entries) {
    if (!isLimit(entry) || candidates.age(entry) === 0) continue;
    const open = CUES.forNow.test(entry.text) && !CUES.once.test(entry.text);
    const over = CUES.hold.test(entry.text) ? goAhead !== undefined : !open;
    if (over) await ledger.change(entry, "fulfilled", { quote: moveOn.text });
  }
}
