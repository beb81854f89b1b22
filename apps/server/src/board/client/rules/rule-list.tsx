import type { RuleReply } from "@cc/core/operations";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAct } from "../actions.js";
import { Icon } from "../icon.js";
import { Badge, List } from "../parts.js";
import { CHANGES, changeRule, changesFor } from "./rule-changes.js";
import { RuleHistory } from "./rule-history.js";

const SCOPES = { session: "This conversation", personal: "Personal", project: "Project" } as const;
const RETIRED = { replaced: "Replaced", withdrawn: "Withdrawn", fulfilled: "Fulfilled" } as const;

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
          {changesFor(rule).map((action) => (
            <button
              key={action}
              type="button"
              class="button"
              title={CHANGES[action].help}
              aria-describedby={focus}
              onClick={() => act({ ...changeRule(rule, action, session), focus })}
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
