import type { Brief, Change, RuleEvent } from "@cc/core";
import type { RuleReply } from "@cc/core/operations";
import type { Action } from "../actions.js";
import { call } from "../api.js";
import { count } from "../text.js";

export async function changeRule(input: object, session_id?: string): Promise<Change[]> {
  return (await call<{ changes: Change[] }>("change_rule", { ...input, session_id })).changes;
}

export const CHANGES = {
  keep: { label: "Keep", input: { action: "keep" }, done: "in force in all your conversations here" },
  everywhere: {
    label: "Keep everywhere",
    input: { action: "keep", scope: "global" },
    done: "in force in all your projects",
  },
  share: { label: "Share", input: { action: "share" }, done: "shared. Commit the file to reach the team" },
  withdraw: { label: "Withdraw", input: { action: "withdraw" }, done: "withdrawn" },
  restore: { label: "Restore", input: { action: "restore" }, done: "restored" },
  dismiss: { label: "Dismiss", input: { action: "dismiss" }, done: "dismissed for good" },
} as const;
export type ChangeName = keyof typeof CHANGES;

const OFFERED: Record<RuleReply["scope"], ChangeName[]> = {
  session: ["keep", "share", "withdraw"],
  personal: ["everywhere", "share", "withdraw"],
  global: ["share", "withdraw"],
  project: ["withdraw"],
};

export function changesFor({ status, scope }: RuleReply): ChangeName[] {
  return status === "active" ? OFFERED[scope] : ["restore"];
}

/** Whether an agent now hears of the rules that came back. */
async function briefNote(changes: Change[], session_id?: string): Promise<string> {
  const back = changes.filter(({ action }) => action === "restored" || action === "added");
  const { items } = await call<Brief>("read_brief", { session_id });
  const missing = back.filter(({ id }) => !items.some((item) => item.id === id));
  if (missing.length === 0) return back.some(({ kind }) => kind === "rule") ? " It is back in the brief." : "";
  return missing.some(({ kind }) => kind === "rule")
    ? " The brief has no room for it, so the agent does not get it. Withdraw other rules, or raise the budget."
    : "";
}

export function change(name: ChangeName, ids: string[], session?: string, focus?: string): Action {
  return async () => {
    const changes = await changeRule({ ...CHANGES[name].input, ids }, session);
    const subject = ids.length === 1 ? "It is" : `${count(ids.length, "rule")} are`;
    const note = name === "restore" ? await briefNote(changes, session) : "";
    const undo = name === "withdraw" || name === "dismiss" ? change("restore", ids, session, focus) : undefined;
    return { text: `${subject} ${CHANGES[name].done}.${note}`, undo, focus };
  };
}

/** The id of the last in the line of rules that replaced this one, or its own. */
export async function lastSuccessor(id: string, session_id?: string): Promise<string> {
  const { events } = await call<{ events: RuleEvent[] }>("explain_rule", { id, session_id });
  const seen = new Set([id]);
  for (const current of seen) {
    const last = events.findLast((it) => it.id === current && /replaced|restored|shared/.test(it.action));
    if (last?.by) seen.add(last.by);
  }
  return [...seen].at(-1) ?? id;
}
