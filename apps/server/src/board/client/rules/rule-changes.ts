import type { RuleReply } from "@cc/core/operations";
import type { Action } from "../actions.js";

export const CHANGES = {
  keep: { label: "Keep", help: "Keep it for all your conversations", done: "It now holds in all your conversations." },
  share: { label: "Share", help: "Make it a project rule, in git", done: "Shared. Commit its file to reach the team." },
  withdraw: { label: "Withdraw", help: "Take it out of the brief", done: "Withdrawn. It has left the brief." },
  restore: { label: "Restore", help: "Put it back in force", done: "Restored. It is back in the brief." },
} as const;
type Change = keyof typeof CHANGES;

const OFFERED: Record<RuleReply["scope"], Change[]> = {
  session: ["keep", "share", "withdraw"],
  personal: ["share", "withdraw"],
  project: ["withdraw"],
};

export function changesFor({ status, scope }: RuleReply): Change[] {
  return status === "active" ? OFFERED[scope] : ["restore"];
}

export function changeRule(rule: RuleReply, action: Change, session_id?: string): Action {
  const { id, text, scope, guard } = rule;
  const of = (input: object, done: string) => ({ operation: "change_rule", input: { ...input, session_id }, done });
  const change = of({ action, id }, CHANGES[action].done);
  if (action !== "withdraw") return change;
  if (scope !== "project") return { ...change, undo: changeRule(rule, "restore", session_id) };
  // Withdrawing a project rule deletes its file, so undoing that writes a new one.
  const undo = of({ action: "add", scope, text, guard }, CHANGES.restore.done);
  return { ...change, done: "Withdrawn. Commit the removal of its file to reach the team.", undo };
}
