import { describeProblem, type Problem, type Task } from "@cc/project-context";
import { Input, idKey, taskStatus } from "@cc/project-context/internal";
import { z } from "zod";
import { type ClaimedTask, readClaimedPlan } from "../../plan/claimed-plan.js";
import { findTask } from "../../plan/find-task.js";
import { defineOperation, reads } from "../operation.js";
import { optionalText, statuses, task, text } from "./schemas.js";

const listed = task.extend({
  holder: optionalText,
  expires_at: optionalText,
  finished_by: optionalText,
  warnings: z.array(text).optional(),
});

export const listTasks = defineOperation({
  name: "list_tasks",
  description:
    "List the plan's tasks with their steps, or one by task_id. ready: free to start. Page with limit and offset.",
  input: z.object({
    task_id: optionalText,
    status: statuses.task.optional(),
    assignee: optionalText,
    milestone_id: optionalText,
    ready: z.boolean().optional(),
    include_archived: z.boolean().optional(),
    limit: z.int().min(1).optional(),
    offset: z.int().min(0).optional(),
  }),
  output: z.union([z.array(z.union([listed, z.object({ id: text, error: text })])), listed]),
  annotations: reads,
  async handler(
    { task_id, assignee, milestone_id, ready, include_archived, limit, offset = 0, ...input },
    { runtime },
  ) {
    const plan = await readClaimedPlan(runtime);
    const archived = include_archived ? await runtime.project.archivedTasks() : [];
    const problems = groupByTask(plan.problems);
    const present = (it: Task & Partial<ClaimedTask>) => {
      const { holder, expires_at, ...rest } = it;
      const warnings = problems.get(it.id)?.map(describeProblem);
      return { ...rest, ...(holder && expires_at && { holder, expires_at }), ...(warnings && { warnings }) };
    };
    const tasks: Task[] = [...plan.tasks, ...archived];
    if (task_id) return present(findTask({ tasks, problems: plan.problems }, task_id));

    if (archived.length > 0 && plan.settings.ids !== "random") tasks.sort((a, b) => (a.id < b.id ? -1 : 1));
    const status = new Input(input, "list_tasks").choice("status", taskStatus);
    const matches = tasks.filter(
      (it) =>
        (!status || it.status === status) &&
        (!assignee || it.assignee === assignee) &&
        (!milestone_id || idKey(it.milestone ?? "") === idKey(milestone_id)) &&
        (ready === undefined || it.ready === ready),
    );
    // A task whose file is broken fits no filter, but the whole list must not hide it.
    const isWhole = !status && !assignee && !milestone_id && ready === undefined;
    const broken = (isWhole ? plan.problems : []).flatMap((problem) =>
      problem.task_id && (problem.kind === "unreadable" || problem.kind === "conflict")
        ? [{ id: problem.task_id, error: describeProblem(problem) }]
        : [],
    );
    const page = [...matches, ...broken].slice(offset, limit && offset + limit);
    return page.map((it) => ("error" in it ? it : present(it)));
  },
});

function groupByTask(problems: Problem[]): Map<string | undefined, Problem[]> {
  const groups = new Map<string | undefined, Problem[]>();
  for (const problem of problems)
    if (!groups.get(problem.task_id)?.push(problem)) groups.set(problem.task_id, [problem]);
  return groups;
}
