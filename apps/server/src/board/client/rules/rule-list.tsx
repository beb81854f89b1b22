import type { RuleReply } from "@cc/core/operations";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ActionButton, DialogButton, useBoard } from "../actions.js";
import { Confirm } from "../dialog.js";
import { Icon } from "../icon.js";
import { Badge, Button, List } from "../parts.js";
import { count, quote } from "../text.js";
import { CHANGES, type ChangeName, change, changesFor, lastSuccessor } from "./rule-changes.js";
import { RuleForm } from "./rule-form.js";
import { RuleHistory } from "./rule-history.js";

const SCOPES = { session: "This conversation", personal: "Personal", global: "All projects", project: "Project" };
const RETIRED = { replaced: "Replaced", withdrawn: "Withdrawn", fulfilled: "Fulfilled" } as const;

interface RuleListProps {
  rules: RuleReply[];
  session?: string;
  /** How many to show at first. @default 50 */
  page?: number;
  /** Shown when none is in force. */
  children: ComponentChildren;
}

export function RuleList({ rules, session, page = 50, children }: RuleListProps) {
  const [ticked, setTicked] = useState<string[]>([]);
  const active = rules.filter(({ status }) => status === "active");
  const retired = rules.filter(({ status }) => status !== "active").reverse();
  const chosen = rules.filter(({ id }) => ticked.includes(id));
  const item = (rule: RuleReply) => (
    <RuleItem
      key={rule.id}
      rule={rule}
      session={session}
      ticked={ticked.includes(rule.id)}
      onTick={(on) => setTicked(on ? [...ticked, rule.id] : ticked.filter((id) => id !== rule.id))}
    />
  );
  return (
    <div class="panel">
      <List items={active} page={page} class="divided">
        {item}
      </List>
      {active.length === 0 && <p class="hint">{children}</p>}
      {retired.length > 0 && <h3>No longer in force</h3>}
      <List items={retired} page={Math.min(page, 10)} class="divided">
        {item}
      </List>
      {chosen.length > 0 && (
        <fieldset class="chosen buttons" aria-label="Selected rules">
          <strong class="grow">{count(chosen.length, "rule")} selected</strong>
          <Button look="quiet" onClick={() => setTicked(active.map(({ id }) => id))}>
            Select all in force
          </Button>
          <Button look="quiet" onClick={() => setTicked([])}>
            Select none
          </Button>
          {(Object.keys(CHANGES) as ChangeName[])
            .filter((name) => chosen.every((rule) => changesFor(rule).includes(name)))
            .map((name) => (
              <ChangeButton key={name} name={name} rules={chosen} session={session} onDone={() => setTicked([])}>
                {CHANGES[name].label} selected
              </ChangeButton>
            ))}
        </fieldset>
      )}
    </div>
  );
}

interface ChangeButtonProps {
  name: ChangeName;
  rules: RuleReply[];
  session?: string;
  onDone?(): void;
  children: ComponentChildren;
}

/** Restoring a replaced rule retires the one that replaced it, so that asks first. */
function ChangeButton({ name, rules, session, onDone, children }: ChangeButtonProps) {
  const { open, state } = useBoard();
  const ids = rules.map(({ id }) => id);
  const focus = `rule-${ids[0]}`;
  const action = change(name, ids, session, focus);
  const described = rules.length === 1 ? focus : undefined;
  const replaced = rules.filter(({ status }) => name === "restore" && status === "replaced");
  if (replaced.length === 0) {
    return (
      <ActionButton aria-describedby={described} action={(now) => action(now).finally(onDone)}>
        {children}
      </ActionButton>
    );
  }

  async function ask() {
    const heirs = await Promise.all(replaced.map(({ id }) => lastSuccessor(id, session).catch(() => id)));
    const going = state.rules.filter(({ id, status }) => heirs.includes(id) && status === "active");
    open(
      <Confirm title="Restore the older rule?" verb="Restore" action={action} onDone={onDone}>
        <p>
          {going.length > 0
            ? "This retires the newer rule that replaced it:"
            : "If a newer rule has replaced it, that one is retired."}
        </p>
        {going.map(({ id, text }) => (
          <blockquote key={id}>{quote(text, 300)}</blockquote>
        ))}
      </Confirm>,
    );
  }
  return (
    <Button aria-haspopup="dialog" aria-describedby={described} onClick={ask}>
      {children}
    </Button>
  );
}

interface RuleItemProps {
  rule: RuleReply;
  session?: string;
  ticked: boolean;
  onTick(on: boolean): void;
}

function RuleItem({ rule, session, ticked, onTick }: RuleItemProps) {
  const [open, setOpen] = useState(false);
  const { id, text, scope, status, origin, guard } = rule;
  const focus = `rule-${id}`;

  return (
    <li class="rule" data-status={status}>
      <input
        type="checkbox"
        aria-label="Select rule"
        aria-describedby={focus}
        checked={ticked}
        onChange={(event) => onTick(event.currentTarget.checked)}
      />
      <button id={focus} type="button" class="rule-text" aria-expanded={open} onClick={() => setOpen(!open)}>
        <q>{text}</q>
        <Icon name="chevron" />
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
        {rule.until && <Badge>Until {rule.until.slice(0, 10)}</Badge>}
        {rule.may_replace && <Badge tone="warn">May replace {rule.may_replace}</Badge>}
        {rule.contradicts && <Badge tone="warn">Contradicts {rule.contradicts}</Badge>}
        {rule.for?.map((glob) => (
          <Badge key={glob} icon="file">
            {glob}
          </Badge>
        ))}
        {rule.require_commands?.map((command) => (
          <Badge key={command}>Run {command}</Badge>
        ))}
        {[...(guard?.paths ?? []), ...(guard?.commands ?? [])].map((pattern) => (
          <Badge key={pattern} tone="bad" icon="lock">
            {pattern}
          </Badge>
        ))}
        <span class="rule-actions buttons">
          {status === "active" && (
            <DialogButton aria-describedby={focus} dialog={<RuleForm rule={rule} session={session} />}>
              Edit
            </DialogButton>
          )}
          {changesFor(rule).map((name) => (
            <ChangeButton key={name} name={name} rules={[rule]} session={session}>
              {CHANGES[name].label}
            </ChangeButton>
          ))}
        </span>
      </div>
      {open && <RuleHistory rule={rule} session={session} />}
    </li>
  );
}
