import type { BoardPlan } from "../../board-state.js";
import { ActionButton, DialogButton } from "../actions.js";
import { Badge, List, Section } from "../parts.js";
import { Time } from "../time.js";
import { linkTo } from "../use-route.js";
import { releaseClaim } from "./edits.js";
import { Markdown, safeAddress } from "./markdown.js";
import { NoteForm, ReferenceForm, TextForm } from "./outline-forms.js";

const TONES = { info: undefined, warning: "warn", error: "bad" } as const;

export function Sidebar({ plan }: { plan: BoardPlan }) {
  return (
    <aside class="sidebar">
      <Agents plan={plan} />
      {/* Where context.yaml could not be read, all of this would look absent. */}
      {!plan.unread && <Outline plan={plan} />}
    </aside>
  );
}

function Outline({ plan }: { plan: BoardPlan }) {
  const { notes, references, issues, sketch } = plan;
  return (
    <>
      <Section
        title="Notes"
        amount={notes.length}
        tools={<DialogButton icon="add" label="Add note" dialog={<NoteForm />} />}
      >
        <List items={notes.toReversed()} page={6} class="entries">
          {(note) => (
            <li key={note.id} class="marked">
              <p id={`note-${note.id}`} class="prose grow">
                <span class="id">{note.id}</span> {note.content} {note.expiring && <Badge tone="warn">Expiring</Badge>}
                {note.keep && <Badge>Kept</Badge>}
              </p>
              <DialogButton
                icon="edit"
                label="Edit note"
                aria-describedby={`note-${note.id}`}
                dialog={<NoteForm note={note} />}
              />
            </li>
          )}
        </List>
        {notes.length === 0 && <p class="hint">What agents learn on the way is kept here.</p>}
      </Section>
      <Section
        title="References"
        amount={references.length}
        tools={<DialogButton icon="add" label="Add reference" dialog={<ReferenceForm />} />}
      >
        <List items={references} page={6} class="entries">
          {(it) => (
            <li key={it.id} class="marked">
              <div class="grow">
                <p id={`reference-${it.id}`}>{it.note}</p>
                <a class="address" href={safeAddress(it.url)} target="_blank" rel="noreferrer">
                  {it.url}
                </a>
              </div>
              <DialogButton
                icon="edit"
                label="Edit reference"
                aria-describedby={`reference-${it.id}`}
                dialog={<ReferenceForm reference={it} />}
              />
            </li>
          )}
        </List>
      </Section>
      <Section
        title="Sketch"
        tools={<DialogButton icon="edit" label="Edit sketch" dialog={<TextForm plan={plan} name="sketch" />} />}
      >
        {sketch ? <Markdown text={sketch} /> : <p class="hint">How the project is built, for every agent to read.</p>}
      </Section>
      <Section title="Diagnostics" amount={issues.length}>
        <List items={issues} page={4} class="entries">
          {({ severity, message, suggestion }) => (
            <li class="marked">
              <span class="dot" data-tone={TONES[severity]} role="img" aria-label={severity} />
              <p>
                {message}
                <small>{suggestion}</small>
              </p>
            </li>
          )}
        </List>
        {issues.length === 0 && <p class="hint">Nothing needs attention.</p>}
      </Section>
    </>
  );
}

/** Those who report their presence, and those who only hold a claim. */
function Agents({ plan: { agents, claims } }: { plan: BoardPlan }) {
  const names = [...new Set([...claims.map(({ holder }) => holder), ...agents.map(({ id }) => id)])];
  return (
    <Section title="Agents" amount={names.length}>
      <List items={names} page={8} class="entries">
        {(name) => {
          const agent = agents.find(({ id }) => id === name);
          return (
            <li key={name} class="marked">
              <span class="dot" data-tone={agent?.stale ? undefined : "good"} />
              <div class="grow">
                <p class="spread">
                  <strong>{name}</strong>
                  <small>
                    {agent?.stale && "last seen "}
                    {agent?.updated_at && <Time at={agent.updated_at} />}
                  </small>
                </p>
                {agent?.status && <p>{agent.status}</p>}
                {claims
                  .filter(({ holder }) => holder === name)
                  .map(({ task_id: id, expires_at }) => (
                    <small key={id}>
                      Holds <a href={linkTo({ view: "plan", id })}>{id}</a>, lapses <Time at={expires_at} />{" "}
                      <ActionButton look="quiet" label={`Release claim on ${id}`} action={releaseClaim(id, name)}>
                        Release
                      </ActionButton>
                    </small>
                  ))}
              </div>
            </li>
          );
        }}
      </List>
      {names.length === 0 && <p class="hint">An agent shows here once it claims a task.</p>}
    </Section>
  );
}
