import { z } from "zod";
import { redact } from "../../observe/redact.js";
import type { ContextOptions } from "../../types.js";
import { clip } from "../clip.js";
import { filledText, keywords } from "../conversation/schemas.js";
import { defineOperation, reads } from "../operation.js";
import { guidanceFor, guidanceSchema } from "./guidance.js";
import { intentOf, intentSchema } from "./intent-analysis.js";
import {
  coreProblem,
  latestConstraints,
  optionalSessionId,
  RECENT_MESSAGES,
  sessionOf,
  shortText,
  statsOf,
  statsSchema,
  viewOf,
} from "./session-view.js";

const MAX_ECHO = 2000;

function classifierName({ classifier = {} }: ContextOptions): string {
  if ("classify" in classifier) return "custom";
  return classifier.url ? classifier.model || "llm" : "offline";
}

export const getDebugInfo = defineOperation({
  name: "get_debug_info",
  description: "Show how a message would be classified, and the session's state. Stores nothing.",
  input: z.object({ message: filledText, session_id: optionalSessionId }),
  output: z.object({
    session_id: z.string(),
    message: z.string(),
    intent_classification: intentSchema,
    keyword_extraction: z.object({
      keywords,
      extraction_method: z.string(),
      corpus_stats: z.object({ total_documents: z.int(), unique_terms: z.int(), avg_document_length: z.number() }),
    }),
    task_guidance: guidanceSchema,
    context_summary: z.object({
      core_problem: z.string().nullable(),
      evolving_items: z.array(z.string()),
      recent_conversation: z.string(),
      core_keywords: keywords,
      evolving_keywords: keywords,
    }),
    system_stats: z.object({
      classifier_model: z.string(),
      context_levels: z.array(z.string()),
      session_stats: statsSchema,
    }),
  }),
  annotations: reads,
  async handler({ message, session_id }, scope) {
    const session = sessionOf(scope, session_id);
    const analysis = await session.analyze(message);
    const view = await viewOf(session);
    const constraints = latestConstraints(view);
    const corpus = await scope.runtime.store.read({ session: session.id, user: scope.caller.user }, async (reader) => ({
      ...(await reader.corpus([])),
      terms: await reader.countTerms(),
    }));
    return {
      session_id: session.id,
      message: clip(redact(message), MAX_ECHO),
      intent_classification: intentOf(analysis),
      keyword_extraction: {
        keywords: analysis.keywords,
        extraction_method: "TF-IDF",
        corpus_stats: {
          total_documents: corpus.documents,
          unique_terms: corpus.terms,
          avg_document_length: corpus.documents && corpus.length / corpus.documents,
        },
      },
      task_guidance: guidanceFor(analysis, view),
      context_summary: {
        core_problem: coreProblem(view),
        evolving_items: constraints.map(shortText),
        recent_conversation: view.turn
          .slice(-RECENT_MESSAGES)
          .map((item) => `${item.role}: ${shortText(item)}`)
          .join("\n"),
        core_keywords: view.core.flatMap((item) => item.keywords),
        evolving_keywords: constraints.flatMap((item) => item.keywords),
      },
      system_stats: {
        classifier_model: classifierName(scope.runtime.options),
        context_levels: ["core", "evolving", "turn"],
        session_stats: statsOf(view),
      },
    };
  },
});
