import { z } from "zod";
import { admitText } from "../../observe/check-message.js";
import { defineOperation, reads } from "../operation.js";
import { DEFAULT_SESSION } from "./choose-session.js";
import { describeSessions, sessionSummary } from "./describe-session.js";
import { excerptAround } from "./excerpt-hits.js";
import { filledText, role } from "./schemas.js";

const EXCERPT_LENGTH = 280;

const output = z.object({
  messages: z.array(z.object({ session: z.string(), turn: z.int(), role, at: z.string(), excerpt: z.string() })),
  sessions: z.array(sessionSummary),
});

/** The reply of `search_messages`. */
export type SearchReply = z.output<typeof output>;

export const searchMessages = defineOperation({
  name: "search_messages",
  description: "The messages in any of the caller's sessions that hold a query's words, best first.",
  input: z.strictObject({ query: filledText, limit: z.int().min(1).max(1000).default(50) }),
  output,
  annotations: reads,
  async handler({ query, limit }, scope) {
    const ref = { session: scope.caller.session ?? DEFAULT_SESSION, user: scope.caller.user };
    const options = { reach: "all", neighbours: false, limit } as const;
    const hits = await scope.runtime.store.read(ref, (stored) => stored.search(admitText("query", query), options));
    const messages = hits.map(({ turn: { session, turn, role, at, text } }) => {
      return { session, turn, role, at, excerpt: excerptAround(text, query, EXCERPT_LENGTH) };
    });
    const ids = messages.map(({ session }) => session);
    return { messages, sessions: await describeSessions(scope, ids) };
  },
});
