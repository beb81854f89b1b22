import { listed } from "../problem.js";
import { stateOf } from "../records/choices.js";
import { daysSince } from "../records/times.js";
import type { Issue, Plan, Task } from "../types.js";

export type Checked = Pick<Plan, "vision" | "sketch" | "milestones" | "tasks" | "notes">;

// JavaScript's \b knows only ASCII, and would find M5 in "M5完成".
const progressWord =
  /(?<![\p{L}\p{N}_])(?:todo|progress|in_progress|active|done|t\p{Nd}{3}|m\p{Nd}+)(?![\p{L}\p{N}_])/iu;

/** The issues that ccontext-mcp looks for, in its order, and stalled tasks. */
export function findIssues(plan: Checked, now: Date): Issue[] {
  if (plan.vision || plan.sketch || plan.milestones.length > 0 || plan.tasks.length > 0) {
    return [...outlineIssues(plan), ...milestoneIssues(plan, now), ...taskIssues(plan, now), ...noteIssues(plan)];
  }
  const suggestion = "Start with a vision, then add a milestone and its first task.";
  return [{ id: "CONTEXT_EMPTY", severity: "info", category: "context", message: "The plan is empty.", suggestion }];
}

/** `entity` is a kind of record, or that and an id. */
function issuesOf(category: string, severity: Issue["severity"] = "info") {
  return (id: string, entity: string | [string, string], message: string, suggestion: string): Issue => {
    const subject = Array.isArray(entity) ? { entity_type: entity[0], entity_id: entity[1] } : { entity_type: entity };
    return { id, severity, category, message, suggestion, ...subject };
  };
}

function* outlineIssues({ vision, sketch }: Checked): Generator<Issue> {
  if (!vision) {
    const fix = "Set the vision: one sentence on what the project is for.";
    yield issuesOf("vision")("VISION_MISSING", "context", "There is no vision.", fix);
  }
  if (!sketch) {
    const fix = "Write a sketch of the design and the strategy.";
    yield issuesOf("sketch")("SKETCH_MISSING", "context", "There is no sketch.", fix);
  } else if (progressWord.test(sketch)) {
    const fix = "Move progress and to-dos from the sketch into milestones and tasks.";
    yield issuesOf("sketch", "warning")("SKETCH_HAS_EXECUTION_ITEMS", "context", "The sketch tracks progress.", fix);
  }
}

function* milestoneIssues({ milestones }: Checked, now: Date): Generator<Issue> {
  const issue = issuesOf("milestones");
  const [active, ...others] = milestones.filter(({ status }) => status === "active");
  const pending = milestones.find(({ status }) => status === "pending");
  const idle = daysSince(active?.updated_at ?? null, now);
  if (milestones.length === 0) {
    yield issue("MILESTONES_MISSING", "context", "There are no milestones.", "Split the work into a few milestones.");
  } else if (others.length > 0) {
    const message = `${others.length + 1} milestones are active.`;
    const fix = "Keep one milestone active, and set the others to pending or done.";
    yield issuesOf("milestones", "error")("MULTIPLE_ACTIVE_MILESTONES", "milestone", message, fix);
  } else if (!active && pending) {
    const fix = `Make ${pending.id} the active milestone.`;
    yield issue("NO_ACTIVE_MILESTONE", ["milestone", pending.id], "No milestone is active.", fix);
  } else if (active && idle >= 7) {
    const message = `${active.id} has not changed in ${idle} days.`;
    yield issue("ACTIVE_MILESTONE_STALE", ["milestone", active.id], message, `Update or complete ${active.id}.`);
  }
}

function* taskIssues({ tasks }: Checked, now: Date): Generator<Issue> {
  const issue = issuesOf("tasks");
  const active = tasks.filter(({ status }) => status === "active");
  const next = tasks.find(({ ready }) => ready) ?? tasks.find((task) => stateOf(task) === "planned");
  if (tasks.length === 0) {
    yield issue("TASKS_MISSING", "context", "There are no tasks.", "Add a task for the next piece of work.");
  } else if (active.length === 0 && next) {
    yield issue("NO_ACTIVE_TASK", ["task", next.id], "No task is active.", `Start ${next.id}: set it to active.`);
  }
  const stale = active.find((task) => daysSince(task.updated_at, now) >= 3);
  if (stale) {
    const message = `${stale.id} has not changed in ${daysSince(stale.updated_at, now)} days.`;
    yield issue("ACTIVE_TASK_STALE", ["task", stale.id], message, `Update the steps of ${stale.id}, or close it.`);
  }
  const over = active.find(({ progress }) => progress === 1);
  if (over) {
    const message = `${over.id} is active, but all its steps are done.`;
    const fix = `Set ${over.id} to done.`;
    yield issuesOf("tasks", "warning")("ACTIVE_TASK_ALL_STEPS_DONE", ["task", over.id], message, fix);
  }
  const [stalled, ...others] = findStalled(tasks);
  if (stalled) {
    const more = others.length > 0 ? ` Also stalled: ${listed(others.map(({ id }) => id))}.` : "";
    const fix = `Reopen ${stalled.cause}, or take it out of the depends_on of ${stalled.id}.`;
    yield issuesOf("tasks", "warning")("TASK_STALLED", ["task", stalled.id], stalled.message + more, fix);
  }
  const unlinked = tasks.filter(({ status, milestone }) => status !== "done" && !milestone).length;
  if (unlinked > 0) {
    const message = `${unlinked === 1 ? "1 open task has" : `${unlinked} open tasks have`} no milestone.`;
    yield issuesOf("linking")("TASKS_UNLINKED", "task", message, "Link each open task to a milestone.");
  }
}

/** The tasks that will never be ready unless someone steps in, since they wait for one that is parked or cancelled. */
export function findStalled(tasks: Task[]): { id: string; cause: string; message: string }[] {
  const waiting = tasks.filter((task) => task.blocked_by.length > 0 && task.status !== "done" && !task.parked);
  const states = new Map(waiting.length > 0 ? tasks.map((task) => [task.id, stateOf(task)]) : []);
  return waiting.flatMap(({ id, blocked_by }) => {
    const cause = blocked_by.find((other) => !/^(?:planned|active)$/.test(states.get(other) ?? ""));
    const state = states.get(cause ?? "") ?? "cancelled or unreadable";
    return cause ? { id, cause, message: `${id} waits for ${cause}, which is ${state}.` } : [];
  });
}

function* noteIssues({ vision, sketch, notes }: Checked): Generator<Issue> {
  const issue = issuesOf("notes");
  const expiring = notes.filter((note) => note.expiring).length;
  if ((vision || sketch) && notes.length === 0) {
    yield issue("NOTES_MISSING", "context", "There are no notes.", "Add a note for each lesson or decision to keep.");
  } else if (expiring > 0) {
    const message = `${expiring === 1 ? "1 note is" : `${expiring} notes are`} about to be archived.`;
    yield issue("NOTES_EXPIRING", "note", message, "Raise the ttl of the notes that still matter.");
  }
}
