import { messageOf } from "@cc/base";
import type { NewTurn } from "@cc/context-store";
import type { Classification, CustomIntent } from "@cc/intent";
import type { Runtime } from "../runtime.js";

/** A message with all the slow work done, so that its transaction is short. */
export interface PreparedMessage {
  turn: NewTurn;
  classification: Classification;
  /** Where its intents send it. */
  tier: CustomIntent["tier"];
  /** A custom intent says that it is a goal. */
  customGoal: boolean;
}

const NOT_THE_USERS: Classification = {
  intents: ["UNCLEAR"],
  confidence: "high",
  reason: "Only the user's messages are classified.",
  statements: [],
  source: "offline",
};

/** A caller's own classifier may throw, and the message must not be lost with it. */
async function classify(runtime: Runtime, text: string): Promise<Classification> {
  const classifier = await runtime.classifier();
  try {
    return await classifier.classify(text);
  } catch (error) {
    const { createClassifier } = await import("@cc/intent");
    return { ...(await createClassifier().classify(text)), fallback: messageOf(error) };
  }
}

const BUILT_IN = /^(?:PROBLEM_DEFINITION|CONSTRAINT_ADDITION|REFINEMENT|QUESTION|UNCLEAR)$/;

export async function tierOf(
  runtime: Runtime,
  intents: readonly string[],
): Promise<Pick<PreparedMessage, "tier" | "customGoal">> {
  const customs = intents.every((intent) => BUILT_IN.test(intent)) ? [] : await runtime.customIntents();
  const custom = customs.find(({ name }) => intents.includes(name))?.tier;
  const evolving = intents[0] === "CONSTRAINT_ADDITION" || intents[0] === "REFINEMENT";
  return { tier: custom ?? (evolving ? "evolving" : "turn"), customGoal: custom === "core" };
}

export async function prepareMessage(runtime: Runtime, turn: NewTurn): Promise<PreparedMessage> {
  const classification = turn.role === "user" ? await classify(runtime, turn.text) : NOT_THE_USERS;
  const { intents } = classification;
  return {
    turn: { ...turn, intents: turn.role === "user" ? intents : [] },
    classification,
    ...(await tierOf(runtime, intents)),
  };
}
