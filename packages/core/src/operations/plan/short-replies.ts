// An agent pays for each reply in every later request, so it is not told again what it has just sent.
import type { Task } from "@cc/project-context";
import { listed, stateOf } from "@cc/project-context/internal";
import { estimateTokens } from "../../estimate-tokens.js";
import type { ClaimedTask } from "../../plan/claimed-plan.js";
import type { Caller } from "../../types.js";
import { clip } from "../clip.js";

export const WRITE_TOKENS = 140;
const LOG_TOKENS = 2000;

/** Programs get whole replies, and so does the set that stands in for ccontext-mcp. */
export const wantsShort = ({ tools }: Caller) => tools !== undefined && tools !== "ccontext";

export const tokensOf = (value: unknown) => estimateTokens(JSON.stringify(value));

export function clipTokens(text: string, tokens: number): string {
  let length = tokens * 4;
  while (tokensOf(clip(text, length)) > tokens) length -= 4;
  return clip(text, length);
}

/** Less the fields that say nothing. */
export function withoutEmpty<T extends object>(record: T): Partial<T> {
  const says = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  return Object.fromEntries(Object.entries(record).filter(([, value]) => says(value))) as Partial<T>;
}

/** A task as a line of a list. */
export function taskRow(task: Task & Partial<ClaimedTask>) {
  const { id, steps, ready, priority, labels, milestone, holder, assignee, blocked_by } = task;
  const isOpen = task.status !== "done";
  const reason = task.parked ?? task.cancelled;
  const done = steps.filter(({ status }) => status === "done").length;
  const details = withoutEmpty({
    ready,
    priority: priority === "normal" ? undefined : priority,
    labels: clipTokens(labels.join(), 10),
    milestone,
    steps_done: done > 0 ? `${done}/${steps.length}` : undefined,
    holder: holder ? clipTokens(holder, 10) : undefined,
    assignee: assignee && !holder ? clipTokens(assignee, 10) : undefined,
    blocked_by: listed(blocked_by, 3),
  });
  const row = { id, name: clipTokens(task.name, 20), status: stateOf(task) };
  return { ...row, ...(reason && { reason: clipTokens(reason, 15) }), ...(isOpen && details) };
}

/** All that its next holder needs to know of a task. */
export function handOver(task: ClaimedTask) {
  const { id, name, goal, labels, milestone, depends_on, outcome } = task;
  let room = LOG_TOKENS;
  const older = task.log.slice(0, -1).findLastIndex((entry) => {
    room -= tokensOf(entry);
    return room < 0;
  });
  const log = task.log
    .slice(older + 1)
    .map(({ at, by, text }) => `${[at?.slice(0, 10), by].join(" ").trim()}: ${text}`);
  if (older >= 0) log.unshift(`${older + 1} earlier entries: list_tasks with task_id gives them.`);
  const priority = task.priority === "normal" ? undefined : task.priority;
  const steps = task.steps.map(withoutEmpty);
  return withoutEmpty({
    id,
    name,
    goal,
    status: stateOf(task),
    priority,
    labels,
    milestone,
    depends_on,
    outcome,
    steps,
    log,
  });
}

const echoed = /^(?:content|description|outcomes|url|note|vision|updated_at|age_seconds)$/;

/** The reply of a tool that edits one record. */
export function shortRecord(reply: Record<string, unknown>): Record<string, unknown> {
  const { next_step, warnings } = reply;
  const record = "blocked_by" in reply ? { ...taskRow(reply as unknown as Task), next_step, warnings } : reply;
  const entries = Object.entries(record).flatMap(([key, value]): [string, unknown][] => {
    if (echoed.test(key) || value === null || value === undefined) return [];
    if (typeof value === "string") return [[key, clipTokens(value, 25)]];
    if (Array.isArray(value)) return [[key, value.slice(0, 2).map((text) => clipTokens(text, 28))]];
    return [[key, typeof value === "object" ? shortRecord({ ...value }) : value]];
  });
  return Object.fromEntries(entries);
}
