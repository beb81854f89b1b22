import { describeProblem, type Plan } from "@cc/project-context";
import { z } from "zod";
import { diagnostics, problem, statuses, text } from "./schemas.js";

const MAX_PROBLEMS = 20;

export const overview = {
  now: z.object({
    active_milestone: z.object({ id: text, name: text, description: text, status: statuses.milestone }).nullable(),
    active_tasks: z.array(z.object({ id: text, name: text, milestone: text.nullable() })),
  }),
  diagnostics,
  warnings: z.array(text).optional(),
  hints: z.array(text).optional(),
  problems: z.array(problem).optional(),
};

/** How the plan stands, as `get_context` and `commit_updates` end their replies. Empty lists are left out. */
export function overviewOf(plan: Plan) {
  const active = plan.milestones.find(({ status }) => status === "active");
  const tasks = plan.tasks.filter(({ status }) => status === "active").slice(0, 5);
  const problems = plan.problems.slice(0, MAX_PROBLEMS);
  const warnings = [...problems.map(describeProblem), ...plan.warnings];
  const unlisted = plan.problems.length - problems.length;
  if (unlisted > 0) warnings.push(`The files have ${unlisted} more problems.`);
  return {
    now: {
      active_milestone: active
        ? { id: active.id, name: active.name, description: active.description, status: active.status }
        : null,
      active_tasks: tasks.map(({ id, name, milestone }) => ({ id, name, milestone })),
    },
    diagnostics: plan.diagnostics,
    ...(warnings.length > 0 && { warnings }),
    ...(plan.hints.length > 0 && { hints: plan.hints }),
    ...(problems.length > 0 && { problems }),
  };
}
