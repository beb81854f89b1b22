import type { Lease } from "@cc/context-store";
import type { Plan, Task } from "@cc/project-context";
import type { Runtime } from "../runtime.js";

export interface Claim {
  task_id: string;
  holder: string;
  expires_at: string;
}

export interface ClaimedTask extends Task {
  holder: string | null;
  expires_at: string | null;
  /** Who finished it under a claim in another checkout, whose change has not been merged into this one. */
  finished_by?: string;
}

/** The plan with who holds what. Here `ready` means that `claim_task` would offer the task. */
export interface ClaimedPlan extends Plan {
  tasks: ClaimedTask[];
  claims: Claim[];
}

/** Two branches can give one id to different tasks, so a lease names the creation time too. */
export function leaseName({ id, created_at }: Task): string {
  return `${id} ${created_at}`;
}

export function isHeld(lease: Lease | undefined, now: Date): boolean {
  return lease !== undefined && !lease.finished && Date.parse(lease.expiresAt) > now.getTime();
}

export async function readClaimedPlan(runtime: Runtime): Promise<ClaimedPlan> {
  return withClaims(runtime, await runtime.project.read());
}

export async function withClaims(runtime: Runtime, plan: Plan): Promise<ClaimedPlan> {
  const listed = plan.tasks.length > 0 ? await runtime.store.leases.list() : [];
  const leases = new Map(listed.map((lease) => [lease.task, lease]));
  const now = runtime.now();
  const tasks = plan.tasks.map((task) =>
    withLease(task, leases.size > 0 ? leases.get(leaseName(task)) : undefined, now),
  );
  const claims = tasks.flatMap(({ id, holder, expires_at }) =>
    holder && expires_at ? [{ task_id: id, holder, expires_at }] : [],
  );
  return { ...plan, tasks, claims };
}

/** Adds to the task itself, which each read makes anew: a second copy of 10,000 tasks would show in memory. */
function withLease(task: Task, lease: Lease | undefined, now: Date): ClaimedTask {
  const free = Object.assign(task, { holder: null, expires_at: null });
  if (!lease || task.status === "done") return free;
  if (lease.finished) return { ...free, ready: false, finished_by: lease.holder };
  if (isHeld(lease, now)) return { ...free, ready: false, holder: lease.holder, expires_at: lease.expiresAt };
  // Its holder died or let go, perhaps halfway, so an active task is free again too.
  return { ...free, ready: task.ready || (task.status === "active" && task.blocked_by.length === 0) };
}

/** The tasks on offer, in the order in which they are given out. T999 comes before T1000. */
export function readyTasks<T extends Task>({ tasks }: { tasks: T[] }): T[] {
  return tasks.filter(({ ready }) => ready).sort((a, b) => Math.max(4, a.id.length) - Math.max(4, b.id.length));
}

/** The reply of `get_plan`. */
export interface PlanReply extends ClaimedPlan {
  archived_tasks?: Task[];
}
