import type { DecisionsReply } from "@cc/core/operations";
import type { ComponentChildren } from "preact";
import { ActionButton, DialogButton } from "../actions.js";
import { HostAndTime, nameOf } from "../conversations/naming.js";
import { Field, Form } from "../form.js";
import { Badge, EmptyState, ShowMore } from "../parts.js";
import { count, quote } from "../text.js";
import { linkTo } from "../use-route.js";
import { isShortcut } from "../use-shortcuts.js";
import { CHANGES, change, changeRule } from "./rule-changes.js";

type Statement = DecisionsReply["suggestions"][number];

const KEYS = { keep: "k", everywhere: "e", share: "s", dismiss: "d" } as const;

export function SuggestionsView({ decisions, onMore }: { decisions: DecisionsReply; onMore?(): void }) {
  const { contradictions, suggestions, sessions, more } = decisions;
  const ids = [
    ...contradictions.map(({ rule }) => `pair-${rule.id}`),
    ...suggestions.map(({ id }) => `suggestion-${id}`),
  ];
  /** What takes an item's place once it is settled. */
  const after = (id: string) => ids[ids.indexOf(id) + 1] ?? ids[ids.indexOf(id) - 1];
  if (ids.length === 0) {
    return (
      <EmptyState icon="suggestions" title="Nothing to decide" remedy={<code>ccx learn</code>}>
        What you tell your agents that may last shows here. CC can also look for it in your past conversations.
      </EmptyState>
    );
  }
  return (
    <div class="suggestions">
      <h1>To decide</h1>
      <p class="muted">
        No suggestion is a lasting rule until you keep it. New conversations get the best ones as history.
      </p>
      <ul class="panel divided">
        {contradictions.map(({ rule, other }) => (
          <Item key={rule.id} id={`pair-${rule.id}`} ids={ids}>
            <Badge tone="warn">These two contradict each other</Badge>
            {[other, rule].map((it, side) => (
              <div key={it.id} class="spread wrap">
                <Words statement={it} sessions={sessions} />
                <ActionButton
                  shortcut={side ? "b" : "a"}
                  aria-describedby={`words-${it.id}`}
                  action={change("withdraw", [it.id], it.session ?? undefined, after(`pair-${rule.id}`))}
                >
                  Withdraw
                </ActionButton>
              </div>
            ))}
            <ActionButton
              shortcut="k"
              action={async () => {
                await changeRule({ action: "restore", id: rule.id }, rule.session ?? undefined);
                return { text: "Both stay.", focus: after(`pair-${rule.id}`) };
              }}
            >
              Keep both
            </ActionButton>
          </Item>
        ))}
        {suggestions.map((it) => (
          <Item key={it.id} id={`suggestion-${it.id}`} ids={ids}>
            <Words statement={it} sessions={sessions} />
            <div class="buttons">
              {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((name) => (
                <ActionButton
                  key={name}
                  shortcut={KEYS[name]}
                  aria-describedby={`words-${it.id}`}
                  action={change(name, [it.id], it.session ?? undefined, after(`suggestion-${it.id}`))}
                >
                  {CHANGES[name].label}
                </ActionButton>
              ))}
              <DialogButton shortcut="r" dialog={<Reword statement={it} focus={after(`suggestion-${it.id}`)} />}>
                Reword
              </DialogButton>
            </div>
          </Item>
        ))}
      </ul>
      {more && onMore && <ShowMore onClick={onMore} />}
      <p class="keys">
        <kbd>↑</kbd> <kbd>↓</kbd> choose, <kbd>K</kbd> keeps, <kbd>E</kbd> keeps everywhere, <kbd>S</kbd> shares,{" "}
        <kbd>R</kbd> rewords and <kbd>D</kbd> dismisses. Of a pair, <kbd>A</kbd> or <kbd>B</kbd> withdraws one.
      </p>
    </div>
  );
}

function Item({ id, ids, children }: { id: string; ids: string[]; children: ComponentChildren }) {
  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !isShortcut(event)) return;
    event.preventDefault();
    document.getElementById(ids[ids.indexOf(id) + step] ?? "")?.focus();
  }
  return (
    <li id={id} class="suggestion" data-item tabIndex={id === ids[0] ? 0 : -1} onKeyDown={onKeyDown}>
      {children}
    </li>
  );
}

function Words({ statement, sessions }: { statement: Statement } & Pick<DecisionsReply, "sessions">) {
  const { id, text, times, source, file } = statement;
  const session = sessions.find((it) => it.id === statement.session);
  const at = source && source.passage.trim() !== text ? source.passage.indexOf(text) : -1;
  return (
    <div class="grow">
      <q id={`words-${id}`}>{text}</q>
      {source && at >= 0 && (
        <blockquote class="prose muted">
          {source.passage.slice(0, at)}
          <mark>{text}</mark>
          {source.passage.slice(at + text.length)}
        </blockquote>
      )}
      <small>
        {times > 1 && `Said ${count(times, "time")}, first in `}
        {file && `From ${file.path}, line ${file.line}`}
        {session && source && (
          <>
            <a href={linkTo({ view: "conversations", id: session.id, turn: source.turn })}>
              {quote(nameOf(session), 50)}
            </a>{" "}
            · <HostAndTime session={session} at={source.at} />
          </>
        )}
      </small>
    </div>
  );
}

function Reword({ statement: { id, text, session }, focus }: { statement: Statement; focus?: string }) {
  return (
    <Form
      title="Reword and keep"
      read={() => ({ text })}
      save={({ values }) =>
        async () => {
          await changeRule({ action: "replace", id, text: values.text, scope: "personal" }, session ?? undefined);
          return { text: `It is ${CHANGES.keep.done}.`, focus };
        }}
    >
      {(bind) => <Field label="Rule" rows={3} single required autofocus {...bind("text")} />}
    </Form>
  );
}
