import type { MilestoneStatus, Settings, StepStatus, TaskStatus } from "../types.js";

/** The values of a field, with the default first, and the other words that people use for them. */
export interface Choice<T extends string> {
  values: readonly [T, ...T[]];
  synonyms?: ReadonlyMap<string, T>;
}

function statuses<T extends string>(waiting: T, started: T, done: T): Choice<T> {
  const synonyms = new Map<string, T>();
  for (const word of ["planned", "pending", "todo", "to_do", "not_started"]) synonyms.set(word, waiting);
  for (const word of ["active", "in_progress", "inprogress"]) synonyms.set(word, started);
  for (const word of ["complete", "completed"]) synonyms.set(word, done);
  return { values: [waiting, started, done], synonyms };
}

export const taskStatus = statuses<TaskStatus>("planned", "active", "done");
export const milestoneStatus = statuses<MilestoneStatus>("pending", "active", "done");
export const stepStatus = statuses<StepStatus>("pending", "in_progress", "done");
export const idStyle: Choice<Settings["ids"]> = { values: ["sequential", "random"] };

export function choose<T extends string>({ values, synonyms }: Choice<T>, text: string): T | undefined {
  const exact = values.find((value) => value === text);
  if (exact) return exact;
  const word = text.normalize("NFKC").trim().toLowerCase().replace(/[- ]/g, "_");
  return values.find((value) => value === word) ?? synonyms?.get(word);
}

/** "Use planned, active or done." */
export function advise({ values }: Choice<string>): string {
  return `Use ${values.slice(0, -1).join(", ")} or ${values.at(-1)}.`;
}
