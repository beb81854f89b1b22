import type { Brief, Plan, Problem } from "@cc/core";
import type {
  ConversationReply,
  DecisionsReply,
  PlanReply,
  RuleReply,
  SearchReply,
  SessionReply,
} from "@cc/core/operations";

export type BoardTask = PlanReply["tasks"][number] & { archived?: true };

export interface BoardPlan
  extends Pick<PlanReply, "claims" | "vision" | "sketch" | "notes" | "references" | "problems"> {
  /** The live ones, then the archived. */
  tasks: BoardTask[];
  /** With how many tasks each has, and how many of them are done. Archived ones count, and cancelled ones do not. */
  milestones: (Plan["milestones"][number] & { tasks: number; done: number })[];
  /** Without their age, which would make every poll a change. */
  agents: Omit<Plan["agents"][number], "age_seconds">[];
  issues: Plan["diagnostics"]["issues"];
  /** `context.yaml` could not be read, so nothing is known of the vision, milestones, notes and references. */
  unread: boolean;
}

export interface Conversation extends ConversationReply {
  brief: Brief;
}

/** What a view asks for, as the parameters of `board/state`. */
export interface BoardQuery {
  plan?: string;
  /** How many conversations to list. */
  limit?: string;
  /** The one to open, and the first of its messages. */
  session?: string;
  from?: string;
  /** Shapes its brief as this query from an agent would. */
  query?: string;
  search?: string;
  /** How many suggestions to list. */
  decisions?: string;
}

/** All that the page shows. The optional parts are there when they were asked for. */
export interface BoardState {
  project: string;
  user: string;
  /** What the header says of each view. */
  counts: { plan: number; conversations: number; rules: number; suggestions: number | `${number}+` };
  /** The lasting rules and the open conversation's, retired ones too. */
  rules: RuleReply[];
  /** What is wrong in the files of project rules. */
  ruleProblems: Problem[];
  plan?: BoardPlan;
  sessions?: SessionReply[];
  /** `null` when the user has no such conversation. */
  conversation?: Conversation | null;
  found?: SearchReply & { query: string };
  decisions?: DecisionsReply;
}
