import { type Choice, milestoneStatus, priority, stepStatus, taskStatus } from "@cc/project-context/internal";
import { z } from "zod";

// Ranges and enums of arguments are published here, and checked in @cc/project-context, which also takes "Done".
const choice = <T extends string>({ values }: Choice<T>) =>
  (z.string() as z.ZodType).meta({ enum: [...values] }) as z.ZodType<T, T>;

export const text = z.string();
export const optionalText = text.optional();
export const ttlFrom = (minimum: number) => z.number().meta({ type: "integer", minimum, maximum: 100 }).optional();
export const statuses = { milestone: choice(milestoneStatus), task: choice(taskStatus), step: choice(stepStatus) };
export const priorities = choice(priority);
export const guarded = { expected_version: optionalText };

const nullable = text.nullable();

export const milestone = z.object({
  id: text,
  name: text,
  description: text,
  status: statuses.milestone,
  started: nullable,
  completed: nullable,
  outcomes: nullable,
  updated_at: nullable,
});

export const task = z.object({
  id: text,
  name: text,
  goal: text,
  status: statuses.task,
  parked: nullable,
  cancelled: nullable,
  outcome: nullable,
  priority: priorities,
  labels: z.array(text),
  milestone: nullable,
  assignee: nullable,
  created_at: text,
  updated_at: nullable,
  steps: z.array(z.object({ id: text, name: text, acceptance: text, status: statuses.step })),
  current_step: nullable,
  progress: z.number(),
  depends_on: z.array(text),
  blocked_by: z.array(text),
  ready: z.boolean(),
  log: z.array(z.object({ at: nullable, by: nullable, text })),
});

export const claimedTask = task.extend({ holder: nullable, expires_at: nullable, finished_by: optionalText });
export const claim = z.object({ task_id: text, holder: text, expires_at: text });

const life = { ttl: z.int(), expiring: z.boolean(), keep: z.literal(true).optional() };
export const note = z.object({ id: text, content: text, ...life });
export const reference = z.object({ id: text, url: text, note: text, ...life });

export const agent = z.object({
  id: text,
  status: text,
  updated_at: nullable,
  age_seconds: z.int().nullable(),
  stale: z.boolean(),
});

export const problem = z.object({
  kind: text,
  file: text,
  line: z.int(),
  message: text,
  fix: text,
  task_id: optionalText,
});

const issue = z.object({
  id: text,
  severity: z.enum(["info", "warning", "error"]),
  category: text,
  message: text,
  suggestion: text,
  entity_type: optionalText,
  entity_id: optionalText,
});

export const diagnostics = z.object({ debt_score: z.int(), issues: z.array(issue), top_issues: z.array(issue) });

export const outline = {
  vision: nullable,
  sketch: nullable,
  meta: z.looseObject({}),
  milestones: z.array(milestone),
  notes: z.array(note),
  references: z.array(reference),
};

export const warned = { warnings: z.array(text).optional() };
export const nudged = { next_step: optionalText, ...warned };
export const succeeded = { success: z.literal(true) };
export const deleted = { deleted: z.literal(true) };
