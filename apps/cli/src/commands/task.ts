import { readyTasks, taskFilter } from "@cc/core/internal";
import type { Op, Priority, Task } from "@cc/project-context";
import { cleanAgentId, stateOf } from "@cc/project-context/internal";
import { defineCommand, type Group } from "../frame/command.js";
import { choice, type FlagValues, names, pick, text, texts, toggle } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { requireChange } from "../frame/usage-error.js";
import { textOrStdin } from "../input/read-input.js";
import { readPlan } from "../input/read-plan.js";
import { showTask, showTasks } from "../views/plan.js";
import { agent, claim, defaultAgent, release, within } from "./task-claim.js";

const STATUSES = ["planned", "active", "done"] as const;

const fields = {
  goal: text("TEXT", "What it is to achieve."),
  priority: text("LEVEL", "high, normal or low. P1 and urgent mean high."),
  label: names("TEXT", "A label; these replace any earlier ones."),
  milestone: text("MILESTONE", 'Its milestone, by id or name; "" for none.'),
  assignee: text("NAME", "Who is to do it."),
  step: texts("TEXT", "A step; these replace any earlier ones, and one that stays keeps its status."),
  "depends-on": names("ID", "A task that must be done first; these replace any earlier ones."),
};

type Warned<T> = T & { warnings?: string[] };

const updateTask = async (call: Invocation, task_id: string, change: object) =>
  call.warnOf(await call.operation<Warned<Task>>("update_task", { task_id, ...change }));

const readTask = (call: Invocation, task_id: string) =>
  call.operation<Warned<Task>>("list_tasks", { task_id, include_archived: true });

/** Gives the task with its claim, as `show` does. */
async function editTask(call: Invocation, op: Extract<Op, { op: "task.log" | "task.park" | "task.cancel" }>) {
  const { id, warnings } = await call.edit(op);
  return { ...(await readTask(call, id)), warnings };
}

const list = defineCommand({
  about: "List the tasks.",
  flags: {
    status: choice("STATUS", [...STATUSES, "parked", "cancelled"], "Only those with this status."),
    ready: toggle("Only those that can be taken now, the most urgent first."),
    ...within,
    assignee: text("NAME", "Only those assigned to or held by NAME."),
    archived: toggle("Also list the archived ones."),
  },
  examples: ["ccx task list --ready", "ccx task list --milestone Payments --label backend"],
  async run(call, _, { status, ready, milestone, label, assignee, archived }) {
    const { tasks, archived_tasks = [], milestones } = await readPlan(call, { archived });
    const isMeant = (name: string | null) =>
      assignee === undefined || cleanAgentId(name ?? "") === cleanAgentId(assignee);
    const all = [...archived_tasks.map((task) => ({ holder: null, ...task })), ...tasks];
    const matches = (ready ? readyTasks({ tasks: all }) : all)
      .filter(taskFilter(milestones, { milestone_id: milestone, label: label.join() }))
      .filter((task) => (!status || stateOf(task) === status) && (isMeant(task.assignee) || isMeant(task.holder)));
    return call.orAdvise(matches, tasks.length > 0 ? "No task matches." : 'No tasks. "ccx task add NAME" adds one.');
  },
  show: showTasks,
});

const show = defineCommand({
  about: "Show a task with its steps and its log.",
  args: ["ID"],
  examples: ["ccx task show T014"],
  run: (call, [task_id]) => readTask(call, task_id),
  show: showTask,
});

const add = defineCommand({
  about: "Add a task.",
  args: ["NAME..."],
  flags: fields,
  examples: ['ccx task add "Webhooks" --milestone M2 --step "Verify the signature" --step "Retry" --depends-on T012'],
  run: (call, [name], flags) => call.edit({ op: "task.add", ...toFields(flags), name }),
  show: showTask,
});

const update = defineCommand({
  about: "Change a task.",
  args: ["ID"],
  flags: {
    name: text("TEXT", "Its name."),
    status: choice("STATUS", STATUSES, "Its status."),
    ...fields,
    outcome: text("TEXT", "What came of it."),
    clear: choice("FIELD", ["steps", "depends_on", "labels", "goal", "outcome"], "Empty a field."),
  },
  examples: ["ccx task update T014 --assignee api"],
  run(call, [id], flags) {
    const clear = [requireChange(flags).clear ?? [], flags.goal === "" ? "goal" : []].flat();
    return updateTask(call, id, { ...toFields(flags), clear });
  },
  show: showTask,
});

function toFields<F extends FlagValues<typeof fields>>(flags: F) {
  const { milestone: milestone_id, step, label: labels, "depends-on": depends_on, priority, ...rest } = flags;
  const steps = step.map((name) => ({ name }));
  return { ...rest, priority: priority as Priority | undefined, labels, milestone_id, steps, depends_on };
}

const start = defineCommand({
  about: "Mark a task active. This also reopens one that is parked, cancelled, done or archived.",
  args: ["ID"],
  examples: ["ccx task start T014"],
  run: (call, [id]) => updateTask(call, id, { status: "active" }),
  show: showTask,
});

const done = defineCommand({
  about: "Mark a task done, and record what came of it.",
  args: ["ID", "[OUTCOME...]"],
  examples: ['ccx task done T014 "Signed webhooks mark orders paid"'],
  run: (call, [id, outcome]) => updateTask(call, id, { status: "done", outcome }),
  show: showTask,
});

const log = defineCommand({
  about: "Add to a task's log what was tried, decided or left. With no TEXT, reads it from stdin.",
  args: ["ID", "[TEXT...]"],
  flags: { agent },
  examples: ['ccx task log T014 "Polling hits the rate limit, so this uses webhooks"'],
  async run(call, [task_id, typed], { agent: agent_id = defaultAgent(call) }) {
    return editTask(call, { op: "task.log", task_id, text: await textOrStdin(call, typed), agent_id });
  },
  show: ({ id }) => `Logged on ${id}.`,
});

const shelve = (verb: "park" | "cancel", about: string, example: string) =>
  defineCommand({
    about: `${about}. Nobody is offered it until "start" reopens it.`,
    args: ["ID", "REASON..."],
    examples: [`ccx task ${verb} T014 "${example}"`],
    run: (call, [task_id, reason]) => editTask(call, { op: `task.${verb}`, task_id, reason }),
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
  about: "Delete a task's file, and take it out of the tasks that wait for it.",
  args: ["ID"],
  examples: ["ccx task remove T014"],
  run: (call, [task_id]) =>
    call.operation<Warned<{ task_id: string }>>("delete_task", { task_id }).then((it) => call.warnOf(it)),
  show: ({ task_id }) => `Removed ${task_id}.`,
});

export const command: Group = {
  about: "Each task is one file in context/tasks/, with steps and the tasks that it waits for.",
  commands: {
    list,
    show,
    add,
    update,
    start,
    step,
    log,
    done,
    park: shelve("park", "Set a task aside for now", "Waiting for the provider's keys"),
    cancel: shelve("cancel", "Drop a task, which then counts for nothing", "Covered by T012"),
    claim,
    release,
    remove,
  },
};
