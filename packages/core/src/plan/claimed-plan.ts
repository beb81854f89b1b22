import { CcError } from "@cc/base";
import { describeProblem, type Milestone, type Plan, type Problem, type Task } from "@cc/project-context";
import {
  foldName,
  idKey,
  indexById,
  indexByIdOrName,
  mergeLogs,
  noSuchTask,
  notFound,
  stateOf,
  withSteps,
} from "@cc/project-context/internal";
import type { Runtime } from "../runtime.js";
import { checkoutOf, isHeld, leaseName, listLeases, type PlanRuntime, type TaskLease } from "./leases.js";

export interface Claim {
  task_id: string;
  holder: string;
  expires_at: string;
}

export interface ClaimedTask extends Task {
  holder: string | null;
  expires_at: string | null;
  /** Who finished it in another checkout, whose change has not been merged into this one. */
  finished_by?: string;
}

/** The plan as it stands in all checkouts, with who holds what. `ready` means that `claim_task` would offer the task. */
export interface ClaimedPlan extends Plan {
  tasks: ClaimedTask[];
  claims: Claim[];
}

/** The reply of `get_plan`. */
export interface PlanReply extends ClaimedPlan {
  archived_tasks?: Task[];
}

export async function readClaimedPlan(runtime: Runtime): Promise<ClaimedPlan> {
  return withClaims(runtime, await runtime.project.read());
}

export async function withClaims(runtime: Runtime, plan: Plan): Promise<ClaimedPlan> {
  const listed = plan.tasks.length > 0 ? await listLeases(runtime) : [];
  const leases = new Map(listed.map((lease) => [lease.task, lease]));
  const leaseOf = (task: Task) => (leases.size > 0 ? leases.get(leaseName(task)) : undefined);
  const current = plan.tasks.map((task) => withProgress(runtime, task, leaseOf(task)));
  const moved = new Map(current.flatMap((task, index) => (task === plan.tasks[index] ? [] : [[task.id, task]])));
  const tasks = current.map((task) => withHolder(runtime, moved.size > 0 ? relink(task, moved) : task, leaseOf(task)));
  const claims = tasks.flatMap(({ id, holder, expires_at }) =>
    holder && expires_at ? [{ task_id: id, holder, expires_at }] : [],
  );
  return { ...plan, tasks, claims };
}

/** A task that was just written, as the whole plan would show it. */
export async function withClaim(runtime: Runtime, task: Task): Promise<ClaimedTask> {
  const leases = await listLeases(runtime);
  const linked = leases.length > 0 && task.depends_on.length > 0 ? await readClaimedPlan(runtime) : undefined;
  const lease = leases.find((it) => it.task === leaseName(task));
  return linked?.tasks.find(({ id }) => id === task.id) ?? withHolder(runtime, task, lease);
}

/**
 * The task with what was done to it since this file was written. Unclaimed work counts only in other checkouts,
 * so that git can still take a change back in the one that made it.
 */
export function withProgress(runtime: PlanRuntime, task: Task, lease?: TaskLease): Task & { finished_by?: string } {
  if (!lease) return task;
  const { progress } = lease.details ?? {};
  const finished = task.status !== "done" && { finished_by: lease.holder || "another checkout" };
  if (!progress) return lease.finished && finished ? { ...task, status: "done", ready: false, ...finished } : task;
  const { at, checkout, steps, log, ...state } = progress;
  if (at <= (task.updated_at ?? task.created_at) || (!lease.holder && checkout === checkoutOf(runtime))) return task;
  return {
    ...task,
    ...state,
    ...withSteps(
      task.steps.map((step) =>
        Object.hasOwn(steps, step.id) ? { ...step, status: steps[step.id] ?? step.status } : step,
      ),
    ),
    log: mergeLogs(task.log, log),
    ready: stateOf(state) === "planned" && task.blocked_by.length === 0,
    ...(state.status === "done" && finished),
  };
}

function relink(task: Task, moved: Map<string, Task>): Task {
  if (!task.depends_on.some((id) => moved.has(id))) return task;
  const blocked_by = task.depends_on.filter((id) => {
    const other = moved.get(id);
    return other ? stateOf(other) !== "done" : task.blocked_by.includes(id);
  });
  const wouldBeReady = task.blocked_by.length > 0 ? stateOf(task) === "planned" : task.ready;
  return { ...task, blocked_by, ready: wouldBeReady && blocked_by.length === 0 };
}

/** Adds to the task itself, which each read makes anew: a second copy of 10,000 tasks would show in memory. */
export function withHolder({ now }: PlanRuntime, task: Task, lease: TaskLease | undefined): ClaimedTask {
  const free = Object.assign(task, { holder: null, expires_at: null });
  if (!lease?.holder || task.status === "done" || task.parked) return free;
  if (isHeld(lease, now())) return { ...free, ready: false, holder: lease.holder, expires_at: lease.expiresAt };
  // Its holder died or let go, perhaps halfway, so an active task is free again too.
  return { ...free, ready: task.ready || (task.status === "active" && task.blocked_by.length === 0) };
}

const ranks = { high: 0, normal: 1, low: 2 };

/** The order in which tasks are given out: the most urgent, then what was left halfway, then the oldest. */
export function byUrgency(a: Task, b: Task): number {
  return (
    ranks[a.priority] - ranks[b.priority] ||
    Number(b.status === "active") - Number(a.status === "active") ||
    // T999 comes before T1000.
    Math.max(4, a.id.length) - Math.max(4, b.id.length)
  );
}

export function readyTasks<T extends Task>({ tasks }: { tasks: T[] }): T[] {
  return tasks.filter(({ ready }) => ready).sort(byUrgency);
}

/** A task whose file is broken is not "not found": the error says what to mend. */
export function findTask<T extends Task>({ tasks, problems }: { tasks: T[]; problems: Problem[] }, id: string): T {
  const task = indexById(tasks, (it) => it.id)(id);
  if (task) return task;
  const problem = problems.find(({ task_id }) => task_id !== undefined && idKey(task_id) === idKey(id));
  throw problem ? new CcError("FILE_INVALID", describeProblem(problem)) : noSuchTask(id);
}

export interface TaskFilter {
  /** An id or a name. */
  milestone_id?: string;
  /** With commas, a task must have each. */
  label?: string;
}

/** A milestone that does not exist is an error, so that a slip never passes for "nothing left to do". */
export function taskFilter(milestones: Milestone[], { milestone_id, label = "" }: TaskFilter): (task: Task) => boolean {
  const meant = milestone_id ? indexByIdOrName(milestones, (it) => it)(milestone_id).map(({ id }) => idKey(id)) : [];
  if (milestone_id && meant.length === 0) throw notFound("Milestone", milestone_id);
  const labels = label.split(",").map(foldName).filter(Boolean);
  return (task) =>
    (!milestone_id || meant.includes(idKey(task.milestone ?? ""))) &&
    labels.every((wanted) => task.labels.some((it) => foldName(it) === wanted));
}
