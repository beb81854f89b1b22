import { messageOf } from "@cc/base";
import type { NewTurn } from "@cc/context-store";
import type { Classification, CustomIntent } from "@cc/intent";
import { turnTerms } from "../recall/turn-terms.js";
import type { Runtime } from "../runtime.js";

/** A message with all the slow work done, so that its transaction is short. */
export interface PreparedMessage {
  turn: NewTurn;
  terms: Map<string, number>;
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

async function customTier(runtime: Runtime, intents: readonly string[]): Promise<CustomIntent["tier"] | undefined> {
  const { classifier = {} } = runtime.options;
  const given = "classify" in classifier ? [] : (classifier.intents ?? []);
  const all = [...given, ...(await runtime.project.readConfig()).settings.intents];
  return all.find(({ name }) => intents.includes(name))?.tier;
}

const BUILT_IN = /^(?:PROBLEM_DEFINITION|CONSTRAINT_ADDITION|REFINEMENT|QUESTION|UNCLEAR)$/;

export async function prepareMessage(runtime: Runtime, turn: NewTurn): Promise<PreparedMessage> {
  const classification = turn.role === "user" ? await classify(runtime, turn.text) : NOT_THE_USERS;
  const { intents } = classification;
  const custom = intents.every((intent) => BUILT_IN.test(intent)) ? undefined : await customTier(runtime, intents);
  const evolving = intents[0] === "CONSTRAINT_ADDITION" || intents[0] === "REFINEMENT";
  return {
    turn: { ...turn, intents: turn.role === "user" ? intents : [] },
    terms: turnTerms(turn),
    classification,
    tier: custom ?? (evolving ? "evolving" : "turn"),
    customGoal: custom === "core",
  };
}
