import { z } from "zod";
import { openSession } from "../conversation/choose-session.js";
import { defineOperation, reads } from "../operation.js";
import { statsOf, statsSchema } from "./session-view.js";

const detailSchema = statsSchema
  .pick({ session_id: true, has_core_problem: true, evolving_items_count: true, recent_messages_count: true })
  .extend({ status: z.literal("active") });

type Detail = z.infer<typeof detailSchema>;

export const listSessions = defineOperation({
  name: "list_sessions",
  description: "List the sessions that have not ended, oldest first.",
  input: z.object({
    limit: z.int().min(1).optional().describe("Only this many, the latest active"),
    offset: z.int().min(0).default(0),
  }),
  output: z.object({
    success: z.literal(true),
    total_sessions: z.int(),
    active_sessions: z.array(z.string()),
    session_details: z.array(detailSchema),
    summary: z.object({ sessions_with_problems: z.int(), sessions_with_constraints: z.int(), empty_sessions: z.int() }),
  }),
  annotations: reads,
  async handler({ limit, offset }, scope) {
    const all = await scope.cc.sessions({ user: scope.caller.user });
    const page = all.slice(offset, limit && offset + limit).sort((a, b) => a.createdAt.localeCompare(b.createdAt));
    const details: Detail[] = [];
    for (const info of page) {
      const stats = statsOf({ id: info.id, info, ...(await openSession(scope, info.id).tiers()) });
      details.push(detailSchema.parse({ ...stats, status: "active" }));
    }
    const count = (fits: (detail: Detail) => boolean) => details.filter(fits).length;
    return {
      success: true as const,
      total_sessions: all.length,
      active_sessions: page.map(({ id }) => id),
      session_details: details,
      summary: {
        sessions_with_problems: count((detail) => detail.has_core_problem),
        sessions_with_constraints: count((detail) => detail.evolving_items_count > 0),
        empty_sessions: count((detail) => !detail.has_core_problem && detail.evolving_items_count === 0),
      },
    };
  },
});
