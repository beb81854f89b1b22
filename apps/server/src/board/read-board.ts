import { basename } from "node:path";
import type { Brief, Context } from "@cc/core";
import type { PlanReply, RuleReply, SessionReply } from "@cc/core/operations";
import type { Identity } from "../access/identities.js";
import type { BoardPlan, BoardState } from "./board-state.js";

export interface BoardQuery {
  /** How many conversations to list. 0 for a view that shows none. */
  limit: number;
  /** The one to open. */
  session?: string;
  /** Shapes its brief as this query from an agent would. */
  query?: string;
}

/** Gathers the page's data from the operations table. Only reads, so watching ages no note. */
export async function readBoard(
  cc: Context,
  { user, namespace, root }: Identity,
  { limit, session, query }: BoardQuery,
): Promise<BoardState> {
  const call = <Reply>(name: string, input: object) => cc.call(name, input, { user }) as Promise<Reply>;
  const id = session !== undefined && (await cc.session(session, { user }).info()) ? session : undefined;
  const [plan, { total, sessions }, { rules }, brief] = await Promise.all([
    call<PlanReply>("get_plan", { include_archived: true }),
    call<{ total: number; sessions: SessionReply[] }>("find_sessions", { ended: true, limit: limit || 1 }),
    call<{ rules: RuleReply[] }>("list_rules", { session_id: id, all: true }),
    id === undefined ? undefined : call<Brief>("read_brief", { session_id: id, query }),
  ]);

  return {
    project: namespace === "default" ? basename(root) : namespace,
    user,
    plan: shownPart(plan),
    rules: rules.filter(({ scope }) => scope !== "session"),
    conversations: { total, sessions: limit ? sessions : [] },
    conversation: session === undefined ? undefined : { id: session, rules, brief },
  };
}

function shownPart(plan: PlanReply): BoardPlan {
  const { vision, sketch, tasks, notes, references, problems, claims } = plan;
  const everyTask = [...tasks, ...(plan.archived_tasks ?? [])];
  const milestones = plan.milestones.map((milestone) => {
    const own = everyTask.filter((task) => task.milestone === milestone.id);
    return { ...milestone, tasks: own.length, done: own.filter(({ status }) => status === "done").length };
  });
  const agents = plan.agents.map(({ age_seconds: _, ...agent }) => agent);
  const { issues } = plan.diagnostics;
  return { vision, sketch, milestones, tasks, notes, references, problems, claims, agents, issues };
}
