import { basename } from "node:path";
import type { Brief, Context } from "@cc/core";
import type {
  ConversationReply,
  DecisionsReply,
  PlanReply,
  RuleReply,
  SearchReply,
  SessionReply,
} from "@cc/core/operations";
import type { Identity } from "../access/identities.js";
import type { BoardPlan, BoardQuery, BoardState } from "./board-state.js";

const SEARCH_HITS = 200;
const whole = (text: string | undefined) => (/^\d{1,9}$/.test(text ?? "") ? Number(text) : undefined);

/** Gathers the page's data from the operations table. Only reads, so watching ages no note. */
export async function readBoard(cc: Context, identity: Identity, wanted: BoardQuery): Promise<BoardState> {
  const { user, namespace, root } = identity;
  const { session, query, search } = wanted;
  const call = <Reply>(name: string, input: object) => cc.call(name, input, { user }) as Promise<Reply>;
  const session_id = session && (await cc.session(session, { user }).info()) ? session : undefined;
  const limit = whole(wanted.limit);
  const [plan, { total, sessions }, { rules }, decisions, brief, read, found] = await Promise.all([
    call<PlanReply>("get_plan", { include_archived: wanted.plan !== undefined }),
    call<{ total: number; sessions: SessionReply[] }>("find_sessions", { ended: true, limit: limit || 1 }),
    call<{ rules: RuleReply[] }>("list_rules", { session_id, all: true }),
    call<DecisionsReply>("list_decisions", { limit: whole(wanted.decisions) }),
    session_id ? call<Brief>("read_brief", { session_id, query }) : undefined,
    session_id ? call<ConversationReply>("read_conversation", { session_id, from: whole(wanted.from) }) : undefined,
    search ? call<SearchReply>("search_messages", { query: search, limit: SEARCH_HITS }) : undefined,
  ]);

  const lasting = rules.filter(({ scope }) => scope !== "session");
  const waiting = decisions.contradictions.length + decisions.suggestions.length;
  return {
    project: namespace === "default" ? basename(root) : namespace,
    user,
    counts: {
      plan: plan.tasks.filter(({ status }) => status !== "done").length,
      conversations: total,
      rules: lasting.filter(({ status }) => status === "active").length,
      suggestions: decisions.more ? `${waiting}+` : waiting,
    },
    rules: session_id ? rules : lasting,
    ruleProblems: plan.problems.filter(({ file }) => /(?:^|\/)rules\/[^/]+$/.test(file)),
    ...(wanted.plan && { plan: shownPart(plan) }),
    ...(limit && { sessions }),
    ...(session && { conversation: read && brief ? { ...read, brief } : null }),
    ...(search && found && { found: { ...found, query: search } }),
    ...(wanted.decisions && { decisions }),
  };
}

function shownPart(plan: PlanReply): BoardPlan {
  const { vision, sketch, notes, references, problems, claims } = plan;
  const unheld = { holder: null, expires_at: null, archived: true } as const;
  const tasks = [...plan.tasks, ...(plan.archived_tasks ?? []).map((task) => ({ ...task, ...unheld }))];
  const milestones = plan.milestones.map((milestone) => {
    const own = tasks.filter((task) => task.milestone === milestone.id && !task.cancelled);
    return { ...milestone, tasks: own.length, done: own.filter(({ status }) => status === "done").length };
  });
  const agents = plan.agents.map(({ age_seconds: _, ...agent }) => agent);
  const unread = problems.some(({ kind, file }) => kind === "unreadable" && /(?:^|\/)context\.ya?ml$/.test(file));
  const { issues } = plan.diagnostics;
  return { vision, sketch, milestones, tasks, notes, references, problems, claims, agents, issues, unread };
}
