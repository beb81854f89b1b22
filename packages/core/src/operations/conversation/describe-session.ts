import type { SessionReader } from "@cc/context-store";
import { z } from "zod";
import type { SessionInfo } from "../../types.js";
import { clip } from "../clip.js";
import type { OperationScope } from "../operation.js";

const NAME_LENGTH = 200;
/** How many turns may come before the user's first. */
const OPENING_TURNS = 6;

export const sessionSummary = z.object({
  id: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
  ended: z.boolean(),
  turns: z.int(),
  goal: z.string().nullable().describe("The start of its first goal in force"),
  opening: z.string().optional().describe("The user's first words, where it has no goal"),
  host: z.string().optional(),
});

/** A session as `find_sessions` sends it. */
export type SessionReply = z.output<typeof sessionSummary>;

export async function describeSession(stored: SessionReader, info: SessionInfo): Promise<SessionReply> {
  const { id, createdAt: created_at, updatedAt: updated_at, ended, turns, host } = info;
  const facts = { id, created_at, updated_at, ended, turns, ...(host && { host }) };
  const [goal] = await stored.entries({ kind: "goal", active: true, limit: 1 });
  if (goal) return { ...facts, goal: clip(goal.text, NAME_LENGTH) };
  // An entry holds the user's own prose, where a message may open with pasted text.
  const [said] = await stored.entries({ limit: 1 });
  const addresses = said ? [] : Array.from({ length: Math.min(turns, OPENING_TURNS) }, (_, at) => stored.address(at));
  const first = addresses.length > 0 ? await stored.turns({ addresses }) : [];
  const words = said ?? first.find(({ role, text }) => role === "user" && text) ?? first.find(({ text }) => text);
  return { ...facts, goal: null, ...(words && { opening: clip(words.text, NAME_LENGTH) }) };
}

/** Those of the caller's sessions that exist, each once. */
export async function describeSessions({ runtime, caller }: OperationScope, ids: readonly string[]) {
  const sessions: SessionReply[] = [];
  for (const session of new Set(ids)) {
    const found = await runtime.store.read({ session, user: caller.user }, async (stored) => {
      const info = await stored.info();
      return info && describeSession(stored, info);
    });
    if (found) sessions.push(found);
  }
  return sessions;
}
