import { z } from "zod";
import { review as reviewSession } from "../../review/review.js";
import { reviewStatus } from "../../review/status.js";
import type { Review } from "../../types.js";
import { defineOperation, writes } from "../operation.js";
import { changes, filledText } from "./schemas.js";

export const review = defineOperation({
  name: "review",
  description:
    "Have the reviewer read the prompts that wait for it, and apply its edits. fallback says why some still wait.",
  input: z.strictObject({ session_id: filledText.optional().describe("Default: all sessions, for the last day") }),
  output: z.object({ reviewed: z.int(), changes, fallback: z.string().optional() }),
  annotations: { ...writes, openWorldHint: true },
  async handler({ session_id }, { runtime, caller }) {
    const { user } = caller;
    const named = session_id ?? caller.session;
    const total: Review = { reviewed: 0, changes: [] };
    for (const { session } of named ? [{ session: named }] : (await reviewStatus(runtime, user)).waiting) {
      const { reviewed, changes, fallback } = await reviewSession(
        { runtime, ref: { session, user } },
        { recent: !named },
      );
      total.reviewed += reviewed;
      total.changes.push(...changes);
      if (fallback) return { ...total, fallback };
    }
    return total;
  },
});
