import type { BoardPlan } from "../../board-state.js";
import { Badge, List, Section } from "../parts.js";
import { Time } from "../time.js";
import { linkTo } from "../use-route.js";

const TONES = { info: undefined, warning: "warn", error: "bad" } as const;

export function Sidebar({ plan }: { plan: BoardPlan }) {
  const { notes, references, issues, sketch } = plan;
  return (
    <aside class="sidebar">
      <Agents plan={plan} />
      <Section title="Notes" amount={notes.length}>
        <List items={notes.toReversed()} page={6} class="entries">
          {({ id, content, expiring }) => (
            <li key={id}>
              <p class="prose">
                <span class="id">{id}</span> {content} {expiring && <Badge tone="warn">Expiring</Badge>}
              </p>
            </li>
          )}
        </List>
        {notes.length === 0 && <p class="hint">What agents learn on the way is kept here.</p>}
      </Section>
      {references.length > 0 && (
        <Section title="References" amount={references.length}>
          <List items={references} page={6} class="entries">
            {({ id, url, note }) => (
              <li key={id}>
                <p>{note}</p>
                <a class="address" href={/^https?:\/\//i.test(url) ? url : undefined} target="_blank" rel="noreferrer">
                  {url}
                </a>
              </li>
            )}
          </List>
        </Section>
      )}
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
      {sketch && (
        <Section title="Sketch">
          <p class="prose muted">{sketch}</p>
        </Section>
      )}
    </aside>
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
                      Holds <a href={linkTo({ view: "plan", id })}>{id}</a>, lapses <Time at={expires_at} />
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
