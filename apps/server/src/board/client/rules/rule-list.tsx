import type { RuleReply } from "@cc/core/operations";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Action, useAct } from "../actions.js";
import { Icon } from "../icon.js";
import { Badge, List } from "../parts.js";
import { RuleHistory } from "./rule-history.js";

const SCOPES = { session: "This conversation", personal: "Personal", project: "Project" } as const;
const RETIRED = { replaced: "Replaced", withdrawn: "Withdrawn", fulfilled: "Fulfilled" } as const;

const CHANGES = {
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

interface RuleListProps {
  rules: RuleReply[];
  session?: string;
  /** Shown when none is in force. */
  children: ComponentChildren;
}

export function RuleList({ rules, session, children }: RuleListProps) {
  const active = rules.filter(({ status }) => status === "active");
  const retired = rules.filter(({ status }) => status !== "active").reverse();
  const item = (rule: RuleReply) => <RuleItem key={rule.id} rule={rule} session={session} />;
  return (
    <div class="panel">
      <List items={active} page={50} class="rules">
        {item}
      </List>
      {active.length === 0 && <p class="hint">{children}</p>}
      {retired.length > 0 && <h3>No longer in force</h3>}
      <List items={retired} page={10} class="rules">
        {item}
      </List>
    </div>
  );
}

function RuleItem({ rule, session }: { rule: RuleReply; session?: string }) {
  const act = useAct();
  const [open, setOpen] = useState(false);
  const { id, text, scope, status, origin, guard } = rule;
  const focus = `rule-${id}`;

  const change = (action: Change): Action => ({
    operation: "change_rule",
    input: { action, id, session_id: session },
    done: CHANGES[action].done,
    undo: action === "withdraw" ? change("restore") : undefined,
    focus,
  });
  const offered: Change[] = status === "active" ? OFFERED[scope] : ["restore"];

  return (
    <li class="rule" data-status={status}>
      <button id={focus} type="button" class="rule-text" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="chevron" />
        <q>{text}</q>
      </button>
      <div class="rule-facts">
        <span class="id">{id}</span>
        {status === "active" ? (
          <Badge tone={scope === "session" ? undefined : "accent"}>{SCOPES[scope]}</Badge>
        ) : (
          <Badge>{RETIRED[status]}</Badge>
        )}
        {origin === "agent" && <Badge icon="agent">An agent's words</Badge>}
        {rule.temporary && <Badge>For now</Badge>}
        {rule.may_replace && <Badge tone="warn">May replace {rule.may_replace}</Badge>}
        {[...(guard?.paths ?? []), ...(guard?.commands ?? [])].map((pattern) => (
          <Badge key={pattern} tone="bad" icon="lock">
            {pattern}
          </Badge>
        ))}
        <span class="rule-actions">
          {offered.map((action) => (
            <button
              key={action}
              type="button"
              class="button"
              title={CHANGES[action].help}
              aria-describedby={focus}
              onClick={() => act(change(action))}
            >
              {CHANGES[action].label}
            </button>
          ))}
        </span>
      </div>
      {open && <RuleHistory rule={rule} session={session} />}
    </li>
  );
}
