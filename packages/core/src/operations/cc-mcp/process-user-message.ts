import { z } from "zod";
import { scopeOf } from "../../handles.js";
import { hasReviewer, review } from "../../review/review.js";
import { clip } from "../clip.js";
import { changes, filledText, keywords } from "../conversation/schemas.js";
import { defineOperation, writes } from "../operation.js";
import { guidanceFor, guidanceSchema, TOP_KEYWORDS } from "./guidance.js";
import { intentOf, intentSchema } from "./intent-analysis.js";
import { coreProblem, latestConstraints, optionalSessionId, sessionOf, shortText, viewOf } from "./session-view.js";

const MAX_CHANGES = 20;
const MAX_CHANGE_LENGTH = 400;

export const processUserMessage = defineOperation({
  name: "process_user_message",
  description:
    "Store a user's message, word for word, and get its intent and the goal and constraints in force. Call it for every user message, unless hooks already record them.",
  input: z.object({ message: filledText, session_id: optionalSessionId }),
  output: z.object({
    intent_analysis: intentSchema,
    keyword_analysis: keywords,
    task_guidance: guidanceSchema,
    context_state: z.object({
      session_id: z.string(),
      core_problem: z.string().nullable(),
      constraints: z.array(z.string()),
      constraints_omitted: z.int().optional(),
      recent_turns: z.int(),
      total_messages: z.int(),
    }),
    changes,
    performance_metrics: z.object({
      processing_time_seconds: z.number(),
      optimization_status: z.string(),
      pipeline_version: z.string(),
    }),
    metadata: z.object({ intent_classification: z.object({ intent: z.array(z.string()) }) }),
  }),
  annotations: writes,
  async handler({ message, session_id }, scope) {
    const startedAt = performance.now();
    const session = sessionOf(scope, session_id);
    const offline = await session.observe({ role: "user", text: message });
    const {
      labels,
      changes: edits = [],
      fallback = offline.fallback,
    } = hasReviewer(scope.runtime) ? await review(scopeOf(session), { recent: true, labelled: offline.turn }) : {};
    const observed = { ...offline, ...labels, changes: [...offline.changes, ...edits], ...(fallback && { fallback }) };
    const view = await viewOf(session);
    const constraints = latestConstraints(view).map(shortText);
    const omitted = view.evolving.length - constraints.length;
    return {
      intent_analysis: intentOf(observed),
      keyword_analysis: observed.keywords.slice(0, TOP_KEYWORDS),
      task_guidance: guidanceFor(observed, view),
      context_state: {
        session_id: session.id,
        core_problem: coreProblem(view),
        constraints,
        ...(omitted > 0 && { constraints_omitted: omitted }),
        recent_turns: view.turn.length,
        total_messages: observed.turn + 1,
      },
      changes: observed.changes
        .slice(0, MAX_CHANGES)
        .map((change) => ({ ...change, text: clip(change.text, MAX_CHANGE_LENGTH) })),
      performance_metrics: {
        processing_time_seconds: Math.ceil(performance.now() - startedAt) / 1000,
        optimization_status: observed.fallback ? "fallback" : "ok",
        pipeline_version: "cc-1",
      },
      metadata: { intent_classification: { intent: observed.intents } },
    };
  },
});
