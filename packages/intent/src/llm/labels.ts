import type { BuiltInIntent, CustomIntent, StatementKind } from "../types.js";

const BUILT_IN: Record<BuiltInIntent, string> = {
  PROBLEM_DEFINITION: "states the problem or project to work on",
  CONSTRAINT_ADDITION: "adds a limit, condition or lasting instruction",
  REFINEMENT: "details or changes a requirement, or asks for a next step",
  QUESTION: "asks something",
  UNCLEAR: "none of these",
};

export const KINDS: Record<StatementKind, string> = {
  goal: "what the whole conversation is for",
  rule: "an instruction, limit or preference that must still be followed many turns later",
  temporary: "a limit that ends when the user moves on",
  fact: "a fact about the set-up",
  request: "something to do once",
  question: "a question",
  withdrawal: "lifts an earlier instruction and sets no new one",
  proceed: "tells the assistant to go ahead",
  remark: "anything else",
};

/** Each intent's name, with what it means. */
export function intentLabels(custom: CustomIntent[] = []): Map<string, string> {
  return new Map([...Object.entries(BUILT_IN), ...custom.map(({ name, description }) => [name, description] as const)]);
}
