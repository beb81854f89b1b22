import { CcError } from "@cc/base";
import { z } from "zod";
import { BRIEF, MESSAGE } from "../../arguments.js";
import { inputOf, inputsOf } from "../input-of.js";
import { defineOperation, destroys, reads, writes } from "../operation.js";
import { chooseSession } from "./choose-session.js";
import { describeSessions, sessionSummary } from "./describe-session.js";
import { changes, confidence, filledText, keywords, role } from "./schemas.js";

const observe = defineOperation({
  name: "observe",
  description: "Store one message, and capture the goal and rules in it if it is the user's.",
  input: z.strictObject({
    ...inputsOf(MESSAGE),
    role: role.default("user"),
    session_id: filledText.optional(),
    id: inputOf(MESSAGE.id).describe("A message with an id seen before changes nothing"),
    at: filledText.optional().describe("An ISO 8601 time"),
  }),
  output: z.object({
    session_id: z.string(),
    turn: z.int(),
    intents: z.array(z.string()),
    confidence,
    reason: z.string(),
    fallback: z.string().optional(),
    keywords,
    changes,
    unsure: z.array(z.string()),
    duplicate: z.boolean(),
  }),
  annotations: writes,
  async handler({ session_id, ...message }, scope) {
    const session = await chooseSession(scope, session_id);
    return { session_id: session.id, ...(await session.observe(message)) };
  },
});

const readBrief = defineOperation({
  name: "read_brief",
  description: "The brief as data: its text, its items and what was left out.",
  input: z.strictObject({
    session_id: filledText.optional(),
    query: inputOf(BRIEF.query),
    budget: inputOf({ ...BRIEF.budget, min: 1 }),
    rules_only: inputOf(BRIEF.rulesOnly),
  }),
  output: z.object({
    session_id: z.string(),
    text: z.string(),
    tokens: z.int(),
    items: z.array(
      z.object({
        kind: z.enum([
          "goal",
          "rule",
          "plan",
          "done",
          "dead_end",
          "note",
          "previous",
          "earlier",
          "remark",
          "pasted",
          "request",
          "answer",
        ]),
        id: z.string(),
        text: z.string(),
      }),
    ),
    omitted: z.object({ rules: z.int(), remarks: z.int(), notes: z.int() }),
  }),
  annotations: reads,
  async handler({ session_id, query, budget, rules_only }, scope) {
    const session = await chooseSession(scope, session_id);
    return { session_id: session.id, ...(await session.brief({ query, budget, rulesOnly: rules_only })) };
  },
});

const findSessions = defineOperation({
  name: "find_sessions",
  description: "A page of the caller's sessions, the latest active first.",
  input: z.strictObject({
    ended: z.boolean().optional().describe("Also the ended ones"),
    limit: z.int().min(1).max(1000).default(100),
    offset: z.int().min(0).default(0),
  }),
  output: z.object({
    total: z.int(),
    sessions: z.array(sessionSummary),
  }),
  annotations: reads,
  async handler({ ended, limit, offset }, scope) {
    const [{ store }, filter] = [scope.runtime, { user: scope.caller.user, ended }];
    const [total, page] = await Promise.all([
      store.countSessions(filter),
      store.sessions({ ...filter, limit, offset }),
    ]);
    const ids = page.map(({ id }) => id);
    return { total, sessions: await describeSessions(scope, ids) };
  },
});

const continueSession = defineOperation({
  name: "continue_session",
  description: "Have a session take over the goal and rules of another.",
  input: z.strictObject({
    id: filledText.optional().describe("The other session. Default: the last one in this worktree"),
    session_id: filledText.optional(),
  }),
  output: z.object({ session_id: z.string(), changes }),
  annotations: writes,
  async handler({ id, session_id }, scope) {
    const session = await chooseSession(scope, session_id);
    return { session_id: session.id, ...(await session.remember({ action: "continue", id })) };
  },
});

const forget = defineOperation({
  name: "forget",
  description: "Erase a turn, a session or all of the caller's conversations, for good.",
  input: z.strictObject({
    session_id: filledText.optional(),
    turn: z.int().min(0).optional(),
    all: z.boolean().optional(),
    global: z.boolean().optional().describe("With all: also the caller's global rules"),
  }),
  output: z.object({ sessions: z.int(), turns: z.int() }),
  annotations: destroys,
  async handler({ session_id, turn, all, global }, { cc, caller: { user } }) {
    if (all ? session_id !== undefined || turn !== undefined : session_id === undefined) {
      throw new CcError("INVALID_INPUT", "Say what to forget: either session_id, with a turn if you like, or all.");
    }
    if (user !== undefined) return cc.forget({ session: session_id, turn, user, global });
    // Given no user, the library would also reach a session that has one.
    const own = (await cc.sessions({ ended: true })).filter(({ id }) => all || id === session_id);
    if (!all && own.length === 0) throw new CcError("SESSION_NOT_FOUND", `There is no session "${session_id}".`);
    const erased = { sessions: 0, turns: 0 };
    for (const { id } of own) {
      const { sessions, turns } = await cc.forget({ session: id, turn });
      erased.sessions += sessions;
      erased.turns += turns;
    }
    return erased;
  },
});

/** Conversations, for programs and people. No agent is offered these. */
export const sessionOperations = [observe, readBrief, findSessions, continueSession, forget];
