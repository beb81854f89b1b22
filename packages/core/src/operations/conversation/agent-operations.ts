import { CcError } from "@cc/base";
import { z } from "zod";
import { BRIEF, RECALL, REMEMBER } from "../../arguments.js";
import { describeChanges } from "../../rules/describe-changes.js";
import type { RecallResult } from "../../types.js";
import { inputOf, inputsOf } from "../input-of.js";
import { defineOperation, reads, writes } from "../operation.js";
import { chooseSession, DEFAULT_SESSION, openSession } from "./choose-session.js";
import { excerptHits } from "./excerpt-hits.js";
import { changes, optionalText, role, status } from "./schemas.js";

const getBrief = defineOperation({
  name: "get_brief",
  description:
    "The user's goal and rules in force, in their own words, and the project's plan. Call after compaction or before a new task.",
  input: z.object({
    session_id: optionalText,
    query: inputOf(BRIEF.query).describe("What you will work on"),
    budget: inputOf({ ...BRIEF.budget, min: 1 }).describe("Tokens, default 1200"),
  }),
  output: z.string(),
  annotations: reads,
  async handler({ session_id, query, budget }, scope) {
    const session = await chooseSession(scope, session_id);
    const { text } = await session.brief({ query, budget });
    // Hosts take an empty reply for a fault, but a budget too small for a brief has no room for this either.
    return text || (budget === undefined ? "Nothing is kept yet for this session." : "");
  },
});

const recall = defineOperation({
  name: "recall",
  description: "Search earlier messages and the plan. Words under `retired` no longer hold.",
  input: z.object({ ...inputsOf(RECALL), limit: inputOf({ ...RECALL.limit, max: 100 }), session_id: optionalText }),
  output: z.object({
    results: z.array(
      z.object({
        kind: z.enum(["turn", "note", "task", "sketch", "rule", "goal", "done", "dead_end"]),
        id: z.string(),
        project: z.string().optional(),
        session: z.string().nullable(),
        turn: z.int().nullable(),
        role: role.nullable(),
        text: z.string(),
        score: z.number(),
        retired: z.array(z.object({ text: z.string(), status })).optional(),
        truncated: z.literal(true).optional(),
      }),
    ),
    fallback: z.string().optional(),
  }),
  annotations: reads,
  async handler({ query, session_id, limit, sessions }, scope) {
    // A search of all sessions needs no guess, which could only fail.
    const caller = sessions === "all" ? { ...scope.caller, guessSession: false } : scope.caller;
    const session = await chooseSession({ ...scope, caller }, session_id);
    return replyOf(await session.recall(query, { limit, sessions }), query);
  },
});

const replyOf = (hits: RecallResult, query: string) => ({
  results: excerptHits(hits, query),
  ...(hits.fallback && { fallback: hits.fallback }),
});

/** No agent is offered this: what it reads in one project must not lead it into the others. */
export const recallEverywhere = defineOperation({
  name: "recall_everywhere",
  description: "Search all of the caller's projects. A hit from another one names it.",
  input: z.strictObject(recall.input.pick({ query: true, limit: true }).shape),
  output: recall.output,
  annotations: reads,
  async handler({ query, limit }, scope) {
    return replyOf(await openSession(scope, DEFAULT_SESSION).recall(query, { limit, everywhere: true }), query);
  },
});

// An agent is offered less than the user.
const request = z.object({
  action: z.enum(["add", "replace", "withdraw", "restore", "goal", "done", "dead_end", "continue"]),
  text: inputOf(REMEMBER.text),
  id: inputOf(REMEMBER.id),
  scope: z.enum(["session", "personal"]).optional(),
});

const remember = defineOperation({
  name: "remember",
  description:
    "Keep what must outlast compaction. add, goal: text quotes the user exactly. replace, withdraw, restore: id is the rule, text quotes the user's later words. done, dead_end: text says what you finished, or what failed and why. continue: takes over the last conversation; text quotes the user asking to.",
  input: z.object({
    ...request.partial().shape,
    scope: request.shape.scope.describe("personal: also for later conversations"),
    batch: z.array(request).optional().describe("Several at once"),
    session_id: optionalText,
  }),
  output: z.object({ changes, tell_user: z.string().optional() }),
  annotations: writes,
  async handler({ session_id, batch, action, ...fields }, scope) {
    if (!action && (!batch || fields.text || fields.id)) {
      throw new CcError(
        "INVALID_INPUT",
        `Give an action, one of ${request.shape.action.options.join(", ")}, or a batch.`,
      );
    }
    const requests = [...(action ? [{ action, ...fields }] : []), ...(batch ?? [])];
    const session = await chooseSession(scope, session_id, { id: requests[0]?.id, quote: requests[0]?.text });
    const { changes } = await session.remember(requests.map((it) => ({ ...it, origin: "agent" })));
    // A client without hooks has no other way to the user.
    const line = describeChanges(changes, { quoted: true });
    return { changes, ...(line && { tell_user: line }) };
  },
});

/** What an agent uses to read and keep a conversation's context. */
export const agentOperations = [getBrief, recall, remember];
