import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { BoardPlan, BoardTask } from "../../board-state.js";
import { ActionButton, DialogButton, Toast, useBoard } from "../actions.js";
import { Dialog } from "../dialog.js";
import { Badge, Section } from "../parts.js";
import { Time } from "../time.js";
import { linkTo } from "../use-route.js";
import { cardId, edit, moveTask, releaseClaim, STATUS_NAMES, STATUSES } from "./edits.js";
import { RemarkForm, TaskForm } from "./task-form.js";

export function TaskDialog({ task, plan }: { task: BoardTask; plan: BoardPlan }) {
  const { act } = useBoard();
  const { id, holder, parked, cancelled } = task;
  const shown = useRef(id);
  shown.current = id;
  // The card that opened the dialog may have moved to another column meanwhile.
  useEffect(() => () => void setTimeout(() => document.getElementById(cardId(shown.current))?.focus()), []);

  const milestone = plan.milestones.find((it) => it.id === task.milestone);
  const needed = plan.tasks.filter(({ depends_on }) => depends_on.includes(id)).map((it) => it.id);
  const tools = (
    <DialogButton icon="edit" shortcut="e" dialog={<TaskForm task={task} plan={plan} />}>
      Edit
    </DialogButton>
  );
  const addEntry = (
    <DialogButton icon="add" dialog={<RemarkForm task={task} op="log" />}>
      Add to log
    </DialogButton>
  );

  return (
    <Dialog title={task.name} look="sheet" tools={tools} onClose={() => location.assign(linkTo({ view: "plan" }))}>
      {task.goal && <p class="prose">{task.goal}</p>}
      <fieldset class="segments" aria-label="Status">
        {STATUSES.map((status) => {
          const current = status === task.status && !parked && !cancelled;
          return (
            <button
              key={status}
              type="button"
              aria-pressed={current}
              onClick={() => current || act(moveTask(task, status))}
            >
              <span class="status-mark" data-status={status} />
              {STATUS_NAMES[status]}
            </button>
          );
        })}
      </fieldset>
      <dl>
        <Fact name="Id">{task.archived ? `${id}, archived` : id}</Fact>
        <Fact name="Parked">{parked}</Fact>
        <Fact name="Cancelled">{cancelled}</Fact>
        <Fact name="Outcome">{task.outcome}</Fact>
        <Fact name="Milestone">{milestone && `${milestone.id} ${milestone.name}`}</Fact>
        <Fact name="Priority">{task.priority}</Fact>
        <Fact name="Labels">{task.labels.join(", ")}</Fact>
        {task.expires_at && (
          <Fact name="Held by">
            {holder}; the claim lapses <Time at={task.expires_at} />
          </Fact>
        )}
        <Fact name="Assignee">{task.assignee}</Fact>
        <Fact name="Updated">
          <Time at={task.updated_at ?? task.created_at} />
        </Fact>
      </dl>
      <div class="buttons">
        {holder && task.status !== "done" && (
          <ActionButton action={releaseClaim(id, holder)}>Release claim</ActionButton>
        )}
        {!parked && <DialogButton dialog={<RemarkForm task={task} op="park" />}>Park task</DialogButton>}
        {!cancelled && <DialogButton dialog={<RemarkForm task={task} op="cancel" />}>Cancel task</DialogButton>}
      </div>
      {task.steps.length > 0 && <Steps task={task} />}
      <TaskLinks title="Depends on" ids={task.depends_on} plan={plan} />
      <TaskLinks title="Needed by" ids={needed} plan={plan} />
      <Section title="Log" tools={addEntry}>
        <ol class="entries">
          {task.log.map(({ at, by, text }) => (
            <li key={`${at} ${text}`}>
              <p class="prose">{text}</p>
              <small>
                {by} {at && <Time at={at} />}
              </small>
            </li>
          ))}
        </ol>
        {task.log.length === 0 && <p class="hint">Whoever claims the task next gets what is written here.</p>}
      </Section>
      <Toast />
    </Dialog>
  );
}

function Fact({ name, children }: { name: string; children: ComponentChildren }) {
  if (!children) return null;
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

function Steps({ task }: { task: BoardTask }) {
  const { act } = useBoard();
  function toggle(event: Event, { id, status }: BoardTask["steps"][number]) {
    // The box shows what the server has, so a refusal leaves it as it was.
    event.preventDefault();
    const next = status === "done" ? "pending" : "done";
    const op = { op: "task.step", task_id: task.id, step_id: id, step_status: next };
    void act(edit(op, `Step ${id} is ${next}.`));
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
                <span class="grow">{task?.name ?? "Removed"}</span>
                {task && <span class="muted">{STATUS_NAMES[task.status]}</span>}
              </a>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
