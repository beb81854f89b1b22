import { CcError, messageOf } from "@cc/base";
import { z } from "zod";
import type { TierItem, Tiers } from "../../types.js";
import { DEFAULT_SESSION } from "../conversation/choose-session.js";
import { keywords, role } from "../conversation/schemas.js";
import { defineOperation, destroys, reads } from "../operation.js";
import { echoSession, optionalSessionId, sessionNotFound, sessionOf, viewOf } from "./session-view.js";

const item = z.object({ content: z.string(), timestamp: z.string(), intent_labels: z.array(z.string()) });
const keptItem = item.extend({ keywords });
const countsSchema = z.object({ core_items: z.int(), evolving_items: z.int(), turn_items: z.int() });

const itemOf = ({ text, at, intents }: TierItem) => ({ content: text, timestamp: at, intent_labels: intents });
const keptItemOf = (kept: TierItem) => ({ ...itemOf(kept), keywords: kept.keywords });

const countsOf = ({ core, evolving, turn }: Tiers) => ({
  core_items: core.length,
  evolving_items: evolving.length,
  turn_items: turn.length,
});

export const exportContext = defineOperation({
  name: "export_context",
  description: "Export a session as JSON that import_context takes back.",
  input: z.object({
    session_id: optionalSessionId,
    history: z.boolean().default(true).describe("false leaves out old turns and rule history, for a short reply"),
  }),
  output: z.object({
    success: z.literal(true),
    data: z.object({
      core_context: keptItem.nullable(),
      evolving_context: z.array(keptItem),
      turn_context: z.array(item.extend({ role })),
      session: z.unknown().optional().describe("Every turn, rule and event"),
    }),
    core_problem: z.string().nullable(),
    constraints: z.array(z.string()),
    metadata: z.object({ session_id: z.string(), exported_at: z.string(), items_count: countsSchema }),
  }),
  annotations: reads,
  failure: () => ({ data: null }),
  async handler({ session_id, history }, scope) {
    const session = sessionOf(scope, session_id);
    const view = await viewOf(session);
    if (!view.info && session_id !== undefined && session_id !== DEFAULT_SESSION) throw sessionNotFound(session_id);
    const [goal] = view.core;
    return {
      success: true as const,
      data: {
        core_context: goal ? keptItemOf(goal) : null,
        evolving_context: view.evolving.map(keptItemOf),
        turn_context: view.turn.map((turn) => ({ ...itemOf(turn), role: turn.role })),
        ...(history && view.info && { session: await session.export() }),
      },
      core_problem: goal?.text ?? null,
      constraints: view.evolving.map(({ text }) => text),
      metadata: { session_id: session.id, exported_at: scope.runtime.now().toISOString(), items_count: countsOf(view) },
    };
  },
});

function parseState(state: unknown): unknown {
  if (typeof state !== "string") return state;
  try {
    // A model that copies an export out of the chat brings the code fence along.
    return JSON.parse(state.trim().replace(/^```(?:json)?|```$/g, ""));
  } catch (cause) {
    const message = `json_state is not valid JSON (${messageOf(cause)}). Pass the reply of export_context.`;
    throw new CcError("INVALID_JSON", message, { cause });
  }
}

export const importContext = defineOperation({
  name: "import_context",
  description: "Replace a session's content with an export. Nothing changes unless all of it is valid.",
  input: z.object({ json_state: z.unknown().nonoptional(), session_id: optionalSessionId }),
  listedInput: z.object({
    json_state: z.union([z.string(), z.looseObject({})]).describe("The reply of export_context, or its data"),
    session_id: optionalSessionId,
  }),
  output: z.object({
    success: z.literal(true),
    session_id: z.string(),
    created_new_session: z.boolean(),
    imported_data: countsSchema,
    message: z.string(),
  }),
  annotations: destroys,
  failure: echoSession,
  async handler({ json_state, session_id }, scope) {
    const session = sessionOf(scope, session_id);
    const existed = await session.info();
    const { turns, goals, rules, kept } = await session.import(parseState(json_state));
    return {
      success: true as const,
      session_id: session.id,
      created_new_session: !existed,
      imported_data: countsOf(await session.tiers()),
      message: `Imported. Messages: ${turns}. Goals: ${goals}. Rules: ${rules}.${kept ? ` What the session held before is kept as "${kept}".` : ""}`,
    };
  },
});
