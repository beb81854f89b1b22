import type { Brief, Plan } from "@cc/core";
import type { PlanReply, RuleReply, SessionReply } from "@cc/core/operations";

export type BoardTask = PlanReply["tasks"][number];

export interface BoardPlan
  extends Pick<PlanReply, "claims" | "vision" | "sketch" | "tasks" | "notes" | "references" | "problems"> {
  /** With how many tasks each has, and how many of them are done. Archived ones count. */
  milestones: (Plan["milestones"][number] & { tasks: number; done: number })[];
  /** Without their age, which would make every poll a change. */
  agents: Omit<Plan["agents"][number], "age_seconds">[];
  issues: Plan["diagnostics"]["issues"];
}

export interface Conversation {
  id: string;
  /** Absent when the user has no such conversation. */
  brief?: Brief;
  /** Those in force in it, and those retired. */
  rules: RuleReply[];
}

/** All that the page shows. */
export interface BoardState {
  project: string;
  user: string;
  plan: BoardPlan;
  conversations: { total: number; sessions: SessionReply[] };
  /** Personal and project rules. */
  rules: RuleReply[];
  /** The one asked for. */
  conversation?: Conversation;
}
