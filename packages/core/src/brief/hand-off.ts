import { withoutLifted } from "../rules/lifted.js";
import type { SessionScope } from "../runtime.js";
import { type Material, readLatest } from "./gather.js";
import { latestLines } from "./latest-lines.js";
import { attributed, excerpt, type Line, quoted } from "./lines.js";

/** For each of the three lines, which makes about 120 with their labels. */
const TOKENS = 32;
/** With more turns than this, a conversation has a course of its own. */
export const NEW_UP_TO = 5;

/** What the last conversation in this worktree was for, its last request and its last answer. */
export async function handOffLines({ runtime, ref }: SessionScope, own: Material): Promise<Line[]> {
  const { store, countTokens } = runtime;
  const last = own.turns > NEW_UP_TO ? undefined : await store.read(ref, (stored) => stored.previous());
  if (!last) return [];
  const { goal, latest } = await store.read({ ...ref, session: last.id }, async (stored) => {
    const [goal] = await stored.entries({ kind: "goal", active: true, order: "newest", limit: 1 });
    const found = await readLatest(stored);
    return { goal, latest: found && { ...found, entries: await withoutLifted(stored, found.entries) } };
  });
  const exchange = latestLines({ latest, done: [] }, countTokens, TOKENS);
  const [request, answer] = ["request", "answer"].map((kind) => exchange.find((line) => line.kind === kind)?.text);
  const purpose =
    goal && !own.goals.some(({ text }) => text === goal.text) && excerpt(goal.text, TOKENS, 0.7, countTokens);
  const parts = [
    purpose && { text: purpose, printed: `- It was for: ${attributed(purpose, goal.origin)}` },
    request && request !== purpose && { text: request, printed: `- Last request: ${quoted(request)}` },
    answer && { text: answer, printed: `- Last answer (agent): ${answer}` },
  ].filter((part) => typeof part === "object");
  // As one line, since a request would read as open without its answer.
  const join = (field: "text" | "printed") => parts.map((part) => part[field]).join("\n");
  return parts.length > 0
    ? [{ kind: "previous", id: last.id, text: join("text"), order: 0, printed: join("printed") }]
    : [];
}
