import { groupBy } from "@cc/base";
import { describeProblem, type Task } from "@cc/project-context";
import { Input, stateOf, taskState } from "@cc/project-context/internal";
import { z } from "zod";
import { byUrgency, type ClaimedTask, findTask, readClaimedPlan, taskFilter } from "../../plan/claimed-plan.js";
import { defineOperation, reads } from "../operation.js";
import { optionalText, task, text, warned } from "./schemas.js";
import { taskRow, wantsShort } from "./short-replies.js";

const PAGE = 50;

const listed = task.extend({ holder: optionalText, expires_at: optionalText, finished_by: optionalText, ...warned });

export const listTasks = defineOperation({
  name: "list_tasks",
  description: "List the plan's tasks, or one in full by task_id. ready: free to start.",
  input: z.object({
    task_id: optionalText,
    status: optionalText.meta({ enum: [...taskState.values] }),
    assignee: optionalText,
    milestone_id: optionalText,
    label: optionalText,
    ready: z.boolean().optional(),
    include_archived: z.boolean().optional(),
    limit: z.int().min(1).optional(),
    offset: z.int().min(0).optional(),
  }),
  output: z.union([z.array(z.union([listed, z.object({ id: text, error: text })])), listed]),
  annotations: reads,
  async handler({ task_id, include_archived, limit, offset = 0, ...filters }, { runtime, caller }) {
    const short = wantsShort(caller);
    const plan = await readClaimedPlan(runtime);
    const archived = include_archived || (short && task_id) ? await runtime.project.archivedTasks() : [];
    const problems = groupBy(plan.problems, (it) => it.task_id);
    const warningsOf = ({ id }: Task) => problems.has(id) && { warnings: problems.get(id)?.map(describeProblem) };
    const present = (it: Task & Partial<ClaimedTask>) => {
      const { holder, expires_at, ...rest } = it;
      return { ...rest, ...(holder && expires_at && { holder, expires_at }), ...warningsOf(it) };
    };
    const tasks: Task[] = [...plan.tasks, ...archived];
    if (task_id) return present(findTask({ tasks, problems: plan.problems }, task_id));

    if (archived.length > 0 && plan.settings.ids !== "random") tasks.sort((a, b) => (a.id < b.id ? -1 : 1));
    const { assignee, ready } = filters;
    const state = filters.status ? new Input(filters, "list_tasks").choice("status", taskState) : undefined;
    const isWithin = taskFilter(plan.milestones, filters);
    const matches = tasks.filter(
      (it) =>
        (!state || stateOf(it) === state) &&
        (!assignee || it.assignee === assignee) &&
        (ready === undefined || it.ready === ready) &&
        isWithin(it),
    );
    // An agent may read only the first page.
    if (short) matches.sort((a, b) => placeOf(a) - placeOf(b) || byUrgency(a, b));
    // A task whose file is broken fits no filter, but the whole list must not hide it.
    const isWhole = ready === undefined && !Object.values(filters).some(Boolean);
    const broken = (isWhole ? plan.problems : []).flatMap((problem) =>
      problem.task_id && (problem.kind === "unreadable" || problem.kind === "conflict")
        ? [{ id: problem.task_id, error: describeProblem(problem) }]
        : [],
    );
    if (!short) {
      return [...matches, ...broken]
        .slice(offset, limit && offset + limit)
        .map((it) => ("error" in it ? it : present(it)));
    }
    const [all, end] = [[...broken, ...matches], offset + (limit ?? PAGE)];
    const rows = all.slice(offset, end).map((it) => ("error" in it ? it : { ...taskRow(it), ...warningsOf(it) }));
    const more = `${all.length - end} more of ${all.length}. For the next page, pass offset ${end}.`;
    return (end < all.length ? [...rows, { more }] : rows) as never;
  },
});

function placeOf(task: Task & Partial<ClaimedTask>): number {
  return task.holder || task.status === "active"
    ? 0
    : task.ready
      ? 1
      : task.status === "done"
        ? 4
        : task.parked
          ? 3
          : 2;
}
