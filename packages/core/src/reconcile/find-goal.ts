import type { Statement } from "@cc/intent";
import { estimateTokens } from "../estimate-tokens.js";
import type { Capture } from "./capture.js";
import { isPinned } from "./reading.js";

/** A task counts as the goal this early in a conversation, in turns. */
const OPENING = 6;
/** Fewer tokens are a greeting or a chore. */
const SHORTEST = 6;

/** What a conversation opens with, when no sentence is worded as a goal. */
function openingTask(
  { classification: { intents }, turn }: Capture,
  free: readonly Statement[],
): Statement | undefined {
  const posesProblem = intents[0] === "PROBLEM_DEFINITION" && turn.turn < OPENING;
  // A first message has nothing to refine.
  if (!posesProblem && !(intents[0] === "REFINEMENT" && turn.turn === 0)) return undefined;
  const tasks = free.filter(({ text, lasting }) => lasting < 0.35 && estimateTokens(text) >= SHORTEST);
  return tasks.find(({ kind }) => kind === "request") ?? tasks.find(({ kind }) => posesProblem && kind === "remark");
}

/** The statement that becomes a goal, if any. A conversation's first goal needs less proof than a later one. */
export async function findGoal(message: Capture): Promise<Statement | undefined> {
  const { statements } = message.classification;
  const free = statements.filter((statement) => !isPinned(statement));
  const sure = free.find((statement) => statement.kind === "goal" && statement.sure);
  if (sure || message.customGoal) return sure ?? free[0] ?? statements[0];
  const goal = free.find(({ kind }) => kind === "goal") ?? openingTask(message, free);
  return goal && (await message.stored.countEntries({ kind: "goal", limit: 1 })) === 0 ? goal : undefined;
}
