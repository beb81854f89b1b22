import { CcError } from "@cc/base";
import type { Lease } from "@cc/context-store";
import { cleanAgentId } from "@cc/project-context/internal";
import type { Runtime } from "../runtime.js";
import { type ClaimedTask, isHeld, leaseName, readClaimedPlan, readyTasks } from "./claimed-plan.js";
import { findTask } from "./find-task.js";
import { finishLeases } from "./with-leases.js";

export interface ClaimRequest {
  agent_id: string;
  task_id?: string;
  lease_seconds: number;
  release?: boolean;
}

export interface ClaimReply {
  claimed: boolean;
  task: ClaimedTask | null;
  holder: string | null;
  expires_at: string | null;
  released?: boolean;
  /** Why nothing was claimed or released. */
  reason?: string;
}

/** Takes, renews or releases a lease. It writes no file, so it works alike in every checkout. */
export async function claimTask(runtime: Runtime, request: ClaimRequest): Promise<ClaimReply> {
  const agent = cleanAgentId(request.agent_id);
  if (!agent) throw new CcError("INVALID_INPUT", "agent_id needs a letter or a digit, such as peer-a.");
  const plan = await readClaimedPlan(runtime);
  const named = request.task_id ? findTask(plan, request.task_id) : undefined;
  await finishLeases(runtime.store.leases, plan.tasks);
  if (request.release) return release(runtime, agent, named ? [named] : plan.tasks.filter((it) => it.holder === agent));
  if (named) return take(runtime, agent, named, request.lease_seconds, true);

  for (const task of readyTasks(plan)) {
    if (task.assignee && cleanAgentId(task.assignee) !== agent) continue;
    const reply = await take(runtime, agent, task, request.lease_seconds, false);
    if (reply.claimed) return reply;
  }
  const reason = "No task is ready: each is done, held, blocked, under way or assigned to someone else.";
  return { claimed: false, task: null, holder: null, expires_at: null, reason };
}

async function take(runtime: Runtime, agent: string, task: ClaimedTask, seconds: number, renew: boolean) {
  if (task.status === "done") return refusal(task, `${task.id} is done.`);
  if (task.blocked_by.length > 0 && task.holder !== agent) {
    return refusal(task, `${task.id} waits for ${task.blocked_by.join(", ")}.`);
  }
  let claimed = false;
  const lease = (await runtime.store.leases.change(leaseName(task), (current) => {
    const now = runtime.now();
    claimed = !current?.finished && (!isHeld(current, now) || (renew && current?.holder === agent));
    const expiresAt = new Date(now.getTime() + seconds * 1000).toISOString();
    return claimed ? { task: leaseName(task), holder: agent, expiresAt, finished: false } : current;
  })) as Lease;
  if (lease.finished) {
    const reason = `${lease.holder} finished ${task.id} in another checkout. Merge that, or set the task to planned to reopen it.`;
    return refusal({ ...task, ready: false, holder: null, expires_at: null }, reason);
  }
  const hold = { holder: lease.holder, expires_at: lease.expiresAt };
  const held = { ...task, ...hold, ready: false };
  return claimed ? { claimed, task: held, ...hold } : refusal(held, `${lease.holder} holds ${task.id}.`);
}

/** The lease stays on record as lapsed, which is what offers an active task again. */
async function release(runtime: Runtime, agent: string, tasks: ClaimedTask[]): Promise<ClaimReply> {
  let reply: ClaimReply = { claimed: false, task: null, holder: null, expires_at: null, released: false };
  for (const task of tasks) {
    let released = false;
    await runtime.store.leases.change(leaseName(task), (current) => {
      released = current?.holder === agent && !current.finished;
      return current && released ? { ...current, expiresAt: new Date(0).toISOString() } : current;
    });
    const ready = task.status !== "done" && task.blocked_by.length === 0;
    reply = { ...refusal(released ? { ...task, ready, holder: null, expires_at: null } : task), released };
  }
  return reply.released
    ? reply
    : { ...reply, reason: `${agent} holds no claim${reply.task ? ` on ${reply.task.id}` : ""}.` };
}

function refusal(task: ClaimedTask, reason?: string): ClaimReply {
  return { claimed: false, task, holder: task.holder, expires_at: task.expires_at, ...(reason && { reason }) };
}
