// A task's lease says who holds it, and carries its latest progress to the checkouts that have not merged that yet.
import { CcError, fingerprint } from "@cc/base";
import type { Lease, SessionRef } from "@cc/context-store";
import type { StepStatus, Task } from "@cc/project-context";
import type { Runtime, SessionScope } from "../runtime.js";

/** A task as a checkout last wrote it. */
export interface Progress extends Pick<Task, "status" | "parked" | "cancelled" | "outcome" | "log"> {
  at: string;
  checkout: string;
  steps: Record<string, StepStatus>;
}

/** With no `holder`, nobody has claimed the task, and the lease only carries its progress. */
export interface TaskLease extends Lease {
  details?: {
    progress?: Progress;
    /** How long a renewal lasts. */
    seconds?: number;
    /** Who claimed it, when and where. `client` is the process of a local MCP server. */
    claim?: { agent: string; at: number; user: string; checkout: string; client?: string };
  };
}

export type PlanRuntime = Pick<Runtime, "root" | "store" | "now">;

/** Given up, as opposed to lapsed: no work renews it. */
export const RELEASED = new Date(0).toISOString();
/** The hook of a tool call comes this soon after it. */
const ADOPT_MS = 10_000;

/** Two branches can give one id to different tasks, so a lease names the creation time too. */
export const leaseName = ({ id, created_at }: Task) => `${id} ${created_at}`;
export const taskIdOf = ({ task }: Lease) => task.split(" ")[0] ?? "";

// Forgetting does not reach leases, so they name no user, session or folder.
export const conversationOf = ({ user, session }: SessionRef) => fingerprint(JSON.stringify([user, session]));
export const checkoutOf = ({ root }: PlanRuntime) => fingerprint(root);

export const listLeases = ({ store }: PlanRuntime, conversation?: string) =>
  store.leases.list(conversation) as Promise<TaskLease[]>;

export const changeLease = (
  { store }: PlanRuntime,
  name: string,
  decide: (current: TaskLease | undefined) => TaskLease | undefined,
) => store.leases.change(name, decide) as Promise<TaskLease | undefined>;

/** Claimed and not given up, though it may have lapsed. */
export const isTaken = (lease: Lease) => lease.holder !== "" && !lease.finished && lease.expiresAt !== RELEASED;

export function isHeld(lease: Lease | undefined, now: Date): boolean {
  return lease !== undefined && isTaken(lease) && Date.parse(lease.expiresAt) > now.getTime();
}

/** Also one that has lapsed, since nobody else has taken it. A gain of a few seconds is not worth a write. */
export function renewed(lease: TaskLease, now: Date): TaskLease {
  const ms = (lease.details?.seconds ?? 0) * 1000;
  const gain = now.getTime() + ms - Date.parse(lease.expiresAt);
  if (!isTaken(lease) || ms === 0 || gain <= Math.min(ms / 10, 30_000)) return lease;
  return { ...lease, expiresAt: new Date(now.getTime() + ms).toISOString() };
}

async function changeOwn(runtime: PlanRuntime, conversation: string, change: (lease: TaskLease) => TaskLease) {
  for (const listed of await listLeases(runtime, conversation)) {
    if (!isTaken(listed) || change(listed) === listed) continue;
    await changeLease(runtime, listed.task, (it) => (it?.conversation === conversation ? change(it) : it));
  }
}

const lastRenewals = new WeakMap<PlanRuntime, { moment: number; conversations: Set<string> }>();

/** A conversation is at work. That work must not fail for the sake of its claims. */
export async function renewClaims(runtime: PlanRuntime, conversation: string): Promise<void> {
  // A run of many messages looks only twice a second.
  const moment = Math.floor(runtime.now().getTime() / 500);
  const last = lastRenewals.get(runtime);
  const conversations = last?.moment === moment ? last.conversations : new Set<string>();
  if (conversations.has(conversation)) return;
  lastRenewals.set(runtime, { moment, conversations: conversations.add(conversation) });
  try {
    await changeOwn(runtime, conversation, (lease) => renewed(lease, runtime.now()));
  } catch (error) {
    if (!(error instanceof CcError)) throw error;
  }
}

/**
 * Makes a conversation's claims follow it. After `claimed`, a claim that was just made in this checkout by a server
 * or a shell that could not name its conversation becomes this one's.
 */
export async function followClaims({ runtime, ref }: SessionScope, event: "work" | "claimed" | "end"): Promise<void> {
  const conversation = conversationOf(ref);
  if (event === "end") return changeOwn(runtime, conversation, (lease) => ({ ...lease, expiresAt: RELEASED }));
  const since = runtime.now().getTime() - ADOPT_MS;
  const isOrphan = ({ conversation, details: { claim } = {} }: TaskLease) =>
    claim?.checkout === checkoutOf(runtime) && claim.at >= since && conversation === claim.client;
  const orphans = event === "claimed" ? (await listLeases(runtime)).filter(isOrphan) : [];
  const [latest] = orphans.sort((a, b) => (b.details?.claim?.at ?? 0) - (a.details?.claim?.at ?? 0));
  if (latest) await changeLease(runtime, latest.task, (it) => (it && isOrphan(it) ? { ...it, conversation } : it));
  await renewClaims(runtime, conversation);
}
