import { z } from "zod";
import { forget } from "../../forget.js";
import type { Tiers } from "../../types.js";
import { filledText } from "../conversation/schemas.js";
import { defineOperation, destroys, reads, writes } from "../operation.js";
import {
  echoSession,
  existingView,
  optionalSessionId,
  sessionNotFound,
  sessionOf,
  statsOf,
  statsSchema,
  viewOf,
} from "./session-view.js";

const done = { success: z.literal(true), session_id: z.string(), message: z.string() };
const stateSchema = z.object({
  had_core_problem: z.boolean(),
  evolving_items_count: z.int(),
  turn_items_count: z.int(),
});

const stateOf = ({ core, evolving, turn }: Tiers) => ({
  had_core_problem: core.length > 0,
  evolving_items_count: evolving.length,
  turn_items_count: turn.length,
});

export const startSession = defineOperation({
  name: "start_session",
  description: "Start an empty session and get its id. Optional: any id starts a session on its first message.",
  input: z.object({}),
  output: z.object({
    ...done,
    session_info: z.object({
      created_at: z.string(),
      initial_state: z.literal("empty"),
      available_operations: z.array(z.string()),
    }),
  }),
  annotations: writes,
  async handler(_, { runtime, caller }) {
    const id = crypto.randomUUID();
    await runtime.store.write({ session: id, user: caller.user }, (session) => session.update({}));
    return {
      success: true as const,
      session_id: id,
      message: "Session started.",
      session_info: {
        created_at: runtime.now().toISOString(),
        initial_state: "empty" as const,
        available_operations: ["process_user_message", "export_context", "import_context", "get_session_stats"],
      },
    };
  },
});

export const endSession = defineOperation({
  name: "end_session",
  description: "Take a session off the list. Nothing is erased.",
  input: z.object({ session_id: filledText }),
  output: z.object({ ...done, final_state: stateSchema }),
  annotations: writes,
  failure: echoSession,
  async handler({ session_id }, scope) {
    const session = sessionOf(scope, session_id);
    const view = await viewOf(session);
    if (!view.info || view.info.ended) throw sessionNotFound(session_id, " or already ended");
    await session.end();
    return { success: true as const, session_id, message: "Session ended.", final_state: stateOf(view) };
  },
});

export const clearContext = defineOperation({
  name: "clear_context",
  description: "Erase a session's messages, goal and rules for good. Personal rules and guards stay.",
  input: z.object({ session_id: optionalSessionId }),
  output: z.object({ ...done, cleared_data: stateSchema }),
  annotations: destroys,
  failure: echoSession,
  async handler({ session_id }, scope) {
    const view = await existingView(sessionOf(scope, session_id));
    await forget(scope.runtime, { session: view.id, user: scope.caller.user }, { sparing: true });
    return { success: true as const, session_id: view.id, message: "Session erased.", cleared_data: stateOf(view) };
  },
});

export const getSessionStats = defineOperation({
  name: "get_session_stats",
  description: "Count a session's messages, constraints and keywords.",
  input: z.object({ session_id: filledText }),
  output: statsSchema,
  annotations: reads,
  handler: async ({ session_id }, scope) => statsOf(await existingView(sessionOf(scope, session_id))),
});
