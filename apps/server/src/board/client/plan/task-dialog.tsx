import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardPlan, BoardTask } from "../../board-state.js";
import { Toast, useAct } from "../actions.js";
import { Icon } from "../icon.js";
import { Badge, Section } from "../parts.js";
import { Time } from "../time.js";
import { linkTo } from "../use-route.js";
import { cardId, moveTask, STATUS_NAMES, STATUSES } from "./tasks.js";

export function TaskDialog({ task, plan }: { task: BoardTask; plan: BoardPlan }) {
  const act = useAct();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const milestone = plan.milestones.find(({ id }) => id === task.milestone);
  const needed = plan.tasks.filter(({ depends_on }) => depends_on.includes(task.id)).map(({ id }) => id);
  const close = () => dialog.current?.close();
  function onClose() {
    location.hash = linkTo({ view: "plan" });
    document.getElementById(cardId(task.id))?.focus();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      aria-labelledby="task-name"
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="sheet">
        <div class="spread">
          <span class="id">{task.id}</span>
          <button type="button" class="button quiet" aria-label="Close" onClick={close}>
            <Icon name="close" />
          </button>
        </div>
        <h1 id="task-name">{task.name}</h1>
        {task.goal && <p class="prose">{task.goal}</p>}
        <fieldset class="segments" aria-label="Status">
          {STATUSES.map((status) => (
            <button
              key={status}
              type="button"
              aria-pressed={status === task.status}
              onClick={() => status !== task.status && act(moveTask(task, status))}
            >
              <span class="status-mark" data-status={status} />
              {STATUS_NAMES[status]}
            </button>
          ))}
        </fieldset>
        <dl>
          {milestone && <Fact name="Milestone">{`${milestone.id} ${milestone.name}`}</Fact>}
          {task.expires_at && (
            <Fact name="Held by">
              {task.holder}; the claim lapses <Time at={task.expires_at} />
            </Fact>
          )}
          {task.assignee && <Fact name="Assignee">{task.assignee}</Fact>}
          <Fact name="Updated">
            <Time at={task.updated_at ?? task.created_at} />
          </Fact>
        </dl>
        {task.steps.length > 0 && <Steps task={task} />}
        <TaskLinks title="Depends on" ids={task.depends_on} plan={plan} />
        <TaskLinks title="Needed by" ids={needed} plan={plan} />
      </div>
      <Toast />
    </dialog>
  );
}

function Fact({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

function Steps({ task }: { task: BoardTask }) {
  const act = useAct();
  function toggle(event: Event, { id, status }: BoardTask["steps"][number]) {
    // The box shows what the server has, so a refusal leaves it as it was.
    event.preventDefault();
    const next = status === "done" ? "pending" : "done";
    const input = { task_id: task.id, step_id: id, step_status: next };
    void act({ operation: "update_task", input, done: `Step ${id} is ${next}.` });
  }

  return (
    <Section title="Steps">
      <ol class="rows">
        {task.steps.map((step) => (
          <li key={step.id}>
            <label class="row">
              <input type="checkbox" checked={step.status === "done"} onClick={(event) => toggle(event, step)} />
              <span class="grow">
                {step.name}
                {step.acceptance && <small>{step.acceptance}</small>}
              </span>
              {step.status === "in_progress" && <Badge tone="accent">In progress</Badge>}
            </label>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function TaskLinks({ title, ids, plan }: { title: string; ids: string[]; plan: BoardPlan }) {
  if (ids.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="rows">
        {ids.map((id) => {
          const task = plan.tasks.find((other) => other.id === id);
          return (
            <li key={id}>
              <a class="row" href={task && linkTo({ view: "plan", id })}>
                <span class="status-mark" data-status={task?.status} />
                <span class="id">{id}</span>
                <span class="grow">{task?.name ?? "Archived or removed"}</span>
                {task && <span class="muted">{STATUS_NAMES[task.status]}</span>}
              </a>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
