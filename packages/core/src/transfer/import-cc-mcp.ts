import type { Statement } from "@cc/intent";
import { z } from "zod";
import { checkMessage } from "../observe/check-message.js";
import { clipMessage } from "../observe/message-limit.js";
import { record } from "../observe/observe.js";
import { type PreparedMessage, prepareMessage } from "../observe/prepare-message.js";
import { Candidates } from "../reconcile/candidates.js";
import { isPinned } from "../reconcile/policy.js";
import type { Runtime } from "../runtime.js";
import { parseImport } from "./format.js";
import type { PreparedImport } from "./make-room.js";

const item = z.object({
  content: z.string(),
  // Python wrote local time with no zone, which is also how Date reads it.
  timestamp: z.string().refine((text) => !Number.isNaN(Date.parse(text)), "not a time"),
  intent_labels: z.array(z.string()).nullish(),
  role: z.string().nullish(),
});

const state = z
  .object({
    core_context: item.nullish(),
    evolving_context: z.array(item).nullish(),
    turn_context: z.array(item).nullish(),
  })
  .refine((tiers) => Object.keys(tiers).length > 0, "this is no export of CC or CC-MCP");

type Item = z.infer<typeof item> & { tier: "core" | "evolving" | "turn" };

/** The messages in order. One that is in two tiers counts once. */
function itemsOf(data: unknown): Item[] {
  const tiers = parseImport(state, data);
  const kept: Item[] = [
    ...(tiers.core_context ? [{ ...tiers.core_context, tier: "core" as const }] : []),
    ...(tiers.evolving_context ?? []).map((it) => ({ ...it, tier: "evolving" as const })),
  ];
  const turns = (tiers.turn_context ?? [])
    .filter((turn) => turn.role === "assistant" || !kept.some(({ content }) => content === turn.content))
    .map((it) => ({ ...it, tier: "turn" as const }));
  const all = [...kept, ...turns].filter(({ content }) => content.trim() !== "");
  return all.sort((a, b) => Date.parse(a.timestamp) - Date.parse(b.timestamp));
}

/** CC-MCP's verdict stands: its goal stays a goal and its constraints stay rules, whatever our classifier thinks. */
async function prepare(
  runtime: Runtime,
  { content, timestamp, role, intent_labels, tier }: Item,
): Promise<PreparedMessage> {
  const text = clipMessage(content);
  const message = await prepareMessage(
    runtime,
    checkMessage({ role: role === "assistant" ? role : "user", text, at: timestamp }, runtime.now()),
  );
  const intents = intent_labels?.length ? intent_labels : message.turn.intents;
  let { statements } = message.classification;
  const whole = (kind: Statement["kind"]): Statement => ({
    ...{ text: message.turn.text, start: 0, end: message.turn.text.length, sentence: 0, kind, own: 1, sure: true },
    ...{ lasting: Number(kind === "rule"), salience: 1, revises: 0, permanent: false },
  });
  if (tier === "core")
    statements = [whole("goal"), ...statements.filter((it) => isPinned(it) && statements.length > 1)];
  else if (tier === "evolving" && intents.includes("CONSTRAINT_ADDITION") && !statements.every(isPinned)) {
    statements = [whole("rule")];
  }
  const classification = { ...message.classification, intents, statements };
  return { ...message, turn: { ...message.turn, intents }, classification, tier, customGoal: tier === "core" };
}

/** Validates and classifies CC-MCP's state, and returns the step that writes it. */
export async function prepareCcMcp(runtime: Runtime, session: string, data: unknown): Promise<PreparedImport> {
  const messages: PreparedMessage[] = [];
  for (const found of itemsOf(data)) messages.push(await prepare(runtime, found));
  return {
    turns: messages.map(({ turn }) => turn),
    entries: [],
    async write(stored) {
      const candidates = new Candidates(stored, session);
      for (const message of messages) await record(runtime, stored, candidates, message);
    },
  };
}
