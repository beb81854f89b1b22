import { hostname } from "node:os";
import { CcError, codeOf, fingerprint } from "@cc/base";
import { cleanAgentId, findStalled, listed, stateOf } from "@cc/project-context/internal";
import type { Runtime, SessionScope } from "../runtime.js";
import type { Caller } from "../types.js";
import {
  type ClaimedPlan,
  type ClaimedTask,
  findTask,
  readClaimedPlan,
  readyTasks,
  type TaskFilter,
  taskFilter,
  withHolder,
  withProgress,
} from "./claimed-plan.js";
import {
  changeLease,
  checkoutOf,
  conversationOf,
  isHeld,
  isTaken,
  leaseName,
  listLeases,
  RELEASED,
  renewClaims,
  type TaskLease,
  taskIdOf,
} from "./leases.js";

export interface ClaimRequest extends TaskFilter {
  agent_id: string;
  task_id?: string;
  lease_seconds?: number;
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
  /** What to do before the work starts. */
  next_step?: string;
}

/** Where a claim comes from. A local MCP server has one client, so it stands for a conversation that has no name. */
export interface Claimant {
  user: string;
  conversation?: string;
  client?: string;
}

const DEFAULT_SECONDS = 900;
const machine = fingerprint(hostname());
const clients = new WeakMap<Runtime, string>();
const userOf = (user: string | undefined) => fingerprint(user ?? "");

export function claimantOf(runtime: Runtime, { user, session, tools, guessSession }: Caller): Claimant {
  const isLocalServer = tools !== undefined && guessSession;
  if (isLocalServer && !clients.has(runtime)) clients.set(runtime, `${machine} ${process.pid} ${Math.random()}`);
  const client = isLocalServer ? clients.get(runtime) : undefined;
  return { user: userOf(user), client, conversation: session ? conversationOf({ user, session }) : client };
}

/** An agent that calls a tool is at work. */
export async function renewClaimsOf(runtime: Runtime, caller: Caller): Promise<void> {
  const { conversation, client } = claimantOf(runtime, caller);
  for (const name of new Set([conversation, client])) if (name) await renewClaims(runtime, name);
}

/** One name may stand for two conversations. A person or a script, which is in none, goes by the name alone. */
function isOwn(lease: TaskLease | undefined, agent: string, { conversation, client }: Claimant): boolean {
  if (lease?.holder !== agent) return false;
  if (!conversation || !lease.conversation || conversation === lease.conversation) return true;
  const theirs = lease.details?.claim?.client;
  const bothNamed = conversation !== client && lease.conversation !== theirs;
  return !bothNamed && (!client || !theirs || client === theirs || hasExited(theirs));
}

function hasExited(client: string): boolean {
  const [host, pid] = client.split(" ");
  try {
    return host === machine && !process.kill(Number(pid), 0);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

/** Takes, renews or releases a lease. It writes no file, so it works alike in every checkout. */
export async function claimTask(runtime: Runtime, request: ClaimRequest, claimant: Claimant): Promise<ClaimReply> {
  const agent = cleanAgentId(request.agent_id);
  if (!agent) throw new CcError("INVALID_INPUT", "agent_id needs a letter or a digit, such as peer-a.");
  const plan = await readClaimedPlan(runtime);
  const named = request.task_id ? findTask(plan, request.task_id) : undefined;
  await finishLeases(runtime, plan.tasks);
  const bid = { runtime, plan, agent, claimant, seconds: request.lease_seconds, named: named !== undefined };
  if (request.release) return release(bid, named ? [named] : plan.tasks.filter((it) => it.holder === agent));
  if (named) return take(bid, named);

  const within = plan.tasks.filter(taskFilter(plan.milestones, request));
  for (const task of readyTasks({ tasks: within })) {
    // `ana@fix` is Ana in a worktree.
    if (task.assignee && ![agent, agent.replace(/@[^@]*$/, "")].includes(cleanAgentId(task.assignee))) continue;
    const reply = await take(bid, task);
    if (reply.claimed) return reply;
  }
  return { claimed: false, task: null, holder: null, expires_at: null, reason: explainNone(plan, within) };
}

interface Bid {
  runtime: Runtime;
  plan: ClaimedPlan;
  agent: string;
  claimant: Claimant;
  seconds: number | undefined;
  named: boolean;
}

async function take({ runtime, plan, agent, claimant, seconds, named }: Bid, task: ClaimedTask): Promise<ClaimReply> {
  const { user, client } = claimant;
  let reason: string | undefined;
  const lease = await changeLease(runtime, leaseName(task), (current) => {
    const [now, own] = [runtime.now(), isOwn(current, agent, claimant)];
    reason = whyNot(withProgress(runtime, task, current), own);
    if (isHeld(current, now) && !(own && named)) {
      reason ??= `${current?.holder} holds ${task.id}${current?.holder === agent ? " in another conversation" : ""}.`;
    }
    if (reason) return current;
    const { progress, claim: earlier, seconds: term } = current?.details ?? {};
    // A person who renews a claim, or puts it back after a slip, leaves it with its conversation.
    const stays = current && earlier?.agent === agent && (current.holder === "" || (own && isHeld(current, now)));
    const keeps = stays && claimant.conversation === client && (!client || client === earlier.client);
    const length = seconds ?? (stays ? term : undefined) ?? DEFAULT_SECONDS;
    const claim = keeps ? earlier : { agent, at: now.getTime(), user, checkout: checkoutOf(runtime), client };
    return {
      task: leaseName(task),
      holder: agent,
      expiresAt: new Date(now.getTime() + length * 1000).toISOString(),
      finished: false,
      conversation: keeps ? current.conversation : claimant.conversation,
      details: { progress, claim, seconds: length },
    };
  });
  const held = withHolder(runtime, { ...withProgress(runtime, task, lease) }, lease);
  if (reason) return refusal(held, reason);
  const unmerged = plan.tasks.filter(({ id, finished_by }) => finished_by && task.depends_on.includes(id));
  const next_step = `Merge the work on ${listed(unmerged.map(({ id }) => id))} first: it was done in another checkout.`;
  return { ...refusal(held), claimed: true, ...(unmerged.length > 0 && { next_step }) };
}

function whyNot(task: Omit<ClaimedTask, "holder" | "expires_at">, own: boolean): string | undefined {
  const { id, parked, cancelled, finished_by, blocked_by } = task;
  if (parked || cancelled) return `${id} is ${stateOf(task)}: ${parked ?? cancelled}`;
  if (finished_by) return `${finished_by} finished ${id}. Merge that work, or set the task to planned to reopen it.`;
  if (task.status === "done") return `${id} is done.`;
  return blocked_by.length > 0 && !own ? `${id} waits for ${listed(blocked_by)}.` : undefined;
}

/** Tells "all is done" from "wait for the others" and from "someone must step in". */
function explainNone(plan: ClaimedPlan, within: ClaimedTask[]): string {
  const counts = new Map<string, number>();
  for (const task of within.filter(({ status }) => status !== "done")) {
    const unheld = task.blocked_by.length > 0 ? "waiting" : task.ready ? "assigned to others" : "under way";
    const state = task.parked ? "parked" : task.holder ? "held" : unheld;
    counts.set(state, (counts.get(state) ?? 0) + 1);
  }
  const open = [...counts].map(([state, count]) => `${count} ${state}`).join(", ") || "none is open";
  const stalled = findStalled(plan.tasks).find(({ id }) => within.some((task) => task.id === id));
  return [`No task is ready: ${open}.`, stalled?.message].filter(Boolean).join(" ");
}

/** The lease stays on record, which is what offers an active task again. */
async function release({ runtime, agent, claimant }: Bid, tasks: ClaimedTask[]): Promise<ClaimReply> {
  let reply: ClaimReply = { claimed: false, task: null, holder: null, expires_at: null, released: false };
  for (const task of tasks) {
    let released = false;
    await changeLease(runtime, leaseName(task), (current) => {
      released = isOwn(current, agent, claimant) && !current?.finished;
      return current && released ? { ...current, expiresAt: RELEASED } : current;
    });
    const ready = task.status !== "done" && !task.parked && task.blocked_by.length === 0;
    if (released) reply = { ...refusal({ ...task, ready, holder: null, expires_at: null }), released };
    else if (!reply.released) reply = { ...refusal(task), released };
  }
  if (reply.released) return reply;
  const here = reply.holder === agent ? " in this conversation" : "";
  return { ...reply, reason: `${agent} holds no claim${reply.task ? ` on ${reply.task.id}` : ""}${here}.` };
}

function refusal(task: ClaimedTask, reason?: string): ClaimReply {
  return { claimed: false, task, holder: task.holder, expires_at: task.expires_at, ...(reason && { reason }) };
}

/** Catches up with claimed tasks that were finished by hand or by ccontext-mcp. */
async function finishLeases(runtime: Runtime, tasks: ClaimedTask[]): Promise<void> {
  const open = new Set((await listLeases(runtime)).flatMap((it) => (it.holder && !it.finished ? it.task : [])));
  for (const task of tasks.filter((it) => stateOf(it) === "done" && !it.finished_by && open.has(leaseName(it)))) {
    await changeLease(runtime, leaseName(task), (lease) => lease && { ...lease, finished: true, details: undefined });
  }
}

/** The claims of a conversation. Failing those, the one that its user made here outside any, as from a shell. */
export async function claimsOf(runtime: Runtime, { user, conversation, client }: Claimant): Promise<TaskLease[]> {
  const taken = (await listLeases(runtime)).filter(isTaken);
  const own = taken.filter((it) => it.conversation && [conversation, client].includes(it.conversation));
  const nameless = taken.filter(({ conversation, details: { claim } = {} }) => {
    return !conversation && claim?.user === user && claim.checkout === checkoutOf(runtime);
  });
  return own.length > 0 ? own : nameless.length === 1 ? nameless.filter((it) => isHeld(it, runtime.now())) : [];
}

/** Puts a dead end in the log of the tasks that the conversation holds, or of those among them that it names. */
export async function logDeadEnd({ runtime, ref }: SessionScope, text: string): Promise<void> {
  const claimant = { user: userOf(ref.user), conversation: conversationOf(ref), client: clients.get(runtime) };
  const claims = await claimsOf(runtime, claimant);
  const tasks = new Set(claims.length > 0 ? (await runtime.project.read()).tasks.map(leaseName) : []);
  const held = claims.filter(({ task }) => tasks.has(task));
  const named = held.filter((lease) => text.includes(taskIdOf(lease)));
  for (const lease of named.length > 0 ? named : held) {
    const entry = { task_id: taskIdOf(lease), agent_id: lease.holder, text: `Dead end: ${text}` };
    await runtime.project.apply({ op: "task.log", ...entry });
  }
}
