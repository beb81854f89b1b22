import type { MilestoneStatus, Priority, Settings, StepStatus, Task, TaskStatus } from "../types.js";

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
export type TaskState = TaskStatus | "parked" | "cancelled";
export const taskState: Choice<TaskState> = {
  values: [...taskStatus.values, "parked", "cancelled"],
  synonyms: new Map([
    ...(taskStatus.synonyms ?? []),
    ...wordsFor<TaskState>({ parked: "on_hold paused deferred", cancelled: "canceled dropped wontfix" }),
  ]),
};
export const priority: Choice<Priority> = {
  values: ["normal", "high", "low"],
  synonyms: wordsFor({
    high: "p0 p1 0 1 urgent critical highest blocker",
    normal: "p2 2 medium default",
    low: "p3 p4 3 4 lowest minor",
  }),
};
export const flag: Choice<"true" | "false"> = {
  values: ["true", "false"],
  synonyms: wordsFor({ true: "yes on", false: "no off" }),
};
export const idStyle: Choice<Settings["ids"]> = { values: ["sequential", "random"] };

function wordsFor<T extends string>(words: Partial<Record<T, string>>): Map<string, T> {
  const entries = Object.entries(words) as [T, string][];
  return new Map(entries.flatMap(([value, list]) => list.split(" ").map((word) => [word, value])));
}

/** A task's status, with the two states that `status` cannot hold. */
export function stateOf({ status, parked, cancelled }: Pick<Task, "status" | "parked" | "cancelled">): TaskState {
  return cancelled ? "cancelled" : parked ? "parked" : status;
}

export function choose<T extends string>({ values, synonyms }: Choice<T>, text: string): T | undefined {
  const exact = values.find((value) => value === text);
  if (exact) return exact;
  const word = text
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[.。]$/, "")
    .replace(/[- ]/g, "_");
  return values.find((value) => value === word) ?? synonyms?.get(word);
}

/** "Use planned, active or done." */
export function advise({ values }: Choice<string>): string {
  return `Use ${values.slice(0, -1).join(", ")} or ${values.at(-1)}.`;
}
