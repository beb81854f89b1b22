import { z } from "zod";
import { CONDITIONS, REMEMBER, RULES, SUGGESTIONS } from "../../arguments.js";
import { inputOf, inputsOf } from "../input-of.js";
import { defineOperation, reads, writes } from "../operation.js";
import { chooseSession } from "./choose-session.js";
import { changeAction, changes, filledText, scope, status } from "./schemas.js";

const origin = z.enum(["user", "agent", "repository"]);
const source = z.object({ session: z.string(), turn: z.int() }).nullable();
const guard = z.object({ paths: z.array(z.string()), commands: z.array(z.string()) });

const listRules = defineOperation({
  name: "list_rules",
  description: "The rules in force: global and project ones, then the others, oldest first.",
  input: z.strictObject({
    session_id: filledText.optional(),
    all: inputOf(RULES.all).describe("Also the retired ones"),
    scope: inputOf(RULES.scope),
    query: inputOf(RULES.query).describe("Only those that hold each of these words"),
    paths: z.array(filledText).optional().describe("Leave out the rules that are for other files"),
  }),
  output: z.object({
    session_id: z.string(),
    rules: z.array(
      z.object({
        id: z.string(),
        text: z.string(),
        scope,
        status,
        origin,
        temporary: z.boolean(),
        source,
        guard: guard.optional(),
        for: z.array(z.string()).optional(),
        until: z.string().optional(),
        require_commands: z.array(z.string()).optional(),
        may_replace: z.string().optional(),
        contradicts: z.string().optional(),
      }),
    ),
  }),
  annotations: reads,
  async handler({ session_id, ...filters }, scope) {
    const session = await chooseSession(scope, session_id);
    const rules = (await session.rules(filters)).map(({ mayReplace, requireCommands, ...rule }) => ({
      ...rule,
      ...(mayReplace && { may_replace: mayReplace }),
      ...(requireCommands && { require_commands: requireCommands }),
    }));
    return { session_id: session.id, rules };
  },
});

const explainRule = defineOperation({
  name: "explain_rule",
  description: "A rule's history back to the user's words, with the rules before and after it.",
  input: z.strictObject({ id: filledText, session_id: filledText.optional() }),
  output: z.object({
    session_id: z.string(),
    events: z.array(
      z.object({
        action: z.enum([...changeAction.options, "suggested", "passed"]),
        id: z.string(),
        text: z.string(),
        origin,
        at: z.string().nullable(),
        source,
        quote: z.string().optional(),
        by: z.string().optional(),
        judge: z.enum(["offline", "reviewer"]).optional(),
      }),
    ),
  }),
  annotations: reads,
  async handler({ id, session_id }, scope) {
    const session = await chooseSession(scope, session_id, { id });
    return { session_id: session.id, events: await session.why(id) };
  },
});

const changeRule = defineOperation({
  name: "change_rule",
  description:
    "Change a rule with the user's authority. keep makes a rule or suggestion personal, or with scope global; share makes it a project rule; dismiss ends a suggestion for good.",
  input: z.strictObject({
    ...inputsOf(REMEMBER),
    ids: z.array(filledText).min(1).optional().describe("Several ids, in place of id"),
    guard: z.strictObject(guard.shape).partial().optional().describe("Path globs and commands that it forbids"),
    for: inputOf(CONDITIONS.for).describe("Globs of the files that it concerns. [] lifts them"),
    until: inputOf(CONDITIONS.until).describe("A day, a time, a span such as 7d, or never"),
    require_commands: inputOf(CONDITIONS.requireCommands).describe("What an agent should run after edits"),
    session_id: filledText.optional(),
  }),
  output: z.object({ session_id: z.string(), changes }),
  annotations: writes,
  async handler({ session_id, ids, require_commands: requireCommands, ...request }, scope) {
    const session = await chooseSession(scope, session_id, { id: ids?.[0] ?? request.id });
    const requests = (ids ?? [request.id]).map((id) => ({ ...request, requireCommands, id, origin: "user" as const }));
    return { session_id: session.id, ...(await session.remember(requests)) };
  },
});

const listSuggestions = defineOperation({
  name: "list_suggestions",
  description: "What the user has said that may last and is not in force beyond its conversation, best first.",
  input: z.strictObject({ ...inputsOf(SUGGESTIONS), session_id: filledText.optional() }),
  output: z.object({
    suggestions: z.array(
      z.object({
        id: z.string(),
        text: z.string(),
        times: z.int(),
        said: z.array(z.object({ session: z.string(), turn: z.int(), at: z.string() })),
        file: z.object({ path: z.string(), line: z.int() }).optional(),
        for: z.array(z.string()).optional(),
      }),
    ),
  }),
  annotations: reads,
  async handler({ session_id, limit }, scope) {
    // They are the user's, so any session will do.
    const session = await chooseSession({ ...scope, caller: { ...scope.caller, guessSession: false } }, session_id);
    return { suggestions: await session.suggestions({ limit }) };
  },
});

/** Rules as their user sees and changes them. No agent is offered these. */
export const ruleOperations = [listRules, listSuggestions, explainRule, changeRule];
