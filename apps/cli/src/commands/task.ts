import type { Task } from "@cc/project-context";
import { defineCommand, type Group } from "../frame/command.js";
import { choice, names, pick, text, texts, toggle } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { requireChange } from "../frame/usage-error.js";
import { readPlan } from "../input/read-plan.js";
import { showTask, showTasks } from "../views/plan.js";
import { claim, release } from "./task-claim.js";

const STATUSES = ["planned", "active", "done"] as const;

const fields = {
  goal: text("TEXT", "What it is to achieve."),
  milestone: text("ID", 'Its milestone; "" for none.'),
  assignee: text("NAME", "Who is to do it."),
  step: texts("TEXT", "A step; these replace any earlier ones."),
  "depends-on": names("ID", "A task that must be done first; these replace any earlier ones."),
};

const same = (a: string | null, b: string | undefined) => b === undefined || a?.toLowerCase() === b.toLowerCase();

/** Through the tool, and not straight to the files, so that a lease ends with its task. */
const updateTask = (call: Invocation, task_id: string, change: object) =>
  call.operation<Task>("update_task", { task_id, ...change });

const list = defineCommand({
  about: "List the tasks.",
  flags: {
    status: choice("STATUS", STATUSES, "Only those with this status."),
    ready: toggle("Only those that can be taken now."),
    milestone: text("ID", "Only those of this milestone."),
    assignee: text("NAME", "Only those assigned to or held by NAME."),
    archived: toggle("Also list the archived ones."),
  },
  examples: ["ccx task list --ready"],
  async run(call, _, { status, ready, milestone, assignee, archived }) {
    const { tasks, archived_tasks = [] } = await readPlan(call, { archived });
    const matches = [...archived_tasks.map((task) => ({ holder: null, ...task })), ...tasks]
      .filter((task) => same(task.status, status) && same(task.milestone, milestone) && (task.ready || !ready))
      .filter((task) => same(task.assignee, assignee) || same(task.holder, assignee));
    return call.orAdvise(matches, tasks.length > 0 ? "No task matches." : 'No tasks. "ccx task add NAME" adds one.');
  },
  show: showTasks,
});

const show = defineCommand({
  about: "Show a task and its steps.",
  args: ["ID"],
  examples: ["ccx task show T014"],
  run: (call, [task_id]) => call.operation<Task>("list_tasks", { task_id, include_archived: true }),
  show: showTask,
});

const add = defineCommand({
  about: "Add a task.",
  args: ["NAME..."],
  flags: fields,
  examples: ['ccx task add "Webhooks" --milestone M2 --step "Verify the signature" --step "Retry" --depends-on T012'],
  run: (call, [name], { goal, milestone, assignee, step, "depends-on": depends_on }) =>
    call.edit({ op: "task.add", name, goal, assignee, depends_on, milestone_id: milestone, steps: stepsOf(step) }),
  show: showTask,
});

const update = defineCommand({
  about: "Change a task.",
  args: ["ID"],
  flags: {
    name: text("TEXT", "Its name."),
    status: choice("STATUS", STATUSES, "Its status."),
    ...fields,
    clear: choice("LIST", ["steps", "depends_on"], "Empty a list."),
  },
  examples: ["ccx task update T014 --assignee api"],
  run(call, [id], flags) {
    const { milestone, step, "depends-on": depends_on, clear, ...rest } = requireChange(flags);
    const lists = { steps: stepsOf(step), depends_on, clear: clear && [clear] };
    return updateTask(call, id, { ...rest, ...lists, milestone_id: milestone });
  },
  show: showTask,
});

const stepsOf = (steps: string[]) => steps.map((name) => ({ name }));

const move = (verb: string, status: Task["status"]) =>
  defineCommand({
    about: `Mark a task ${status}.`,
    args: ["ID"],
    examples: [`ccx task ${verb} T014`],
    run: (call, [id]) => updateTask(call, id, { status }),
    show: showTask,
  });

const step = defineCommand({
  about: "Set a step to pending, in_progress or done (the default).",
  args: ["ID", "STEP", "[STATUS]"],
  examples: ["ccx task step T014 S1"],
  run: (call, [id, step_id, status = "done"]) =>
    updateTask(call, id, { step_id, step_status: pick(status, ["pending", "in_progress", "done"], "STATUS") }),
  show: showTask,
});

const remove = defineCommand({
  about: "Delete a task's file.",
  args: ["ID"],
  examples: ["ccx task remove T014"],
  run: (call, [task_id]) => call.operation<{ task_id: string }>("delete_task", { task_id }),
  show: ({ task_id }) => `Removed ${task_id}.`,
});

export const command: Group = {
  about: "Each task is one file in context/tasks/, with steps and the tasks that it waits for.",
  commands: {
    list,
    show,
    add,
    update,
    start: move("start", "active"),
    step,
    done: move("done", "done"),
    claim,
    release,
    remove,
  },
};
