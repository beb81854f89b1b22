import type { BoardTask } from "../../board-state.js";
import { Badge } from "../parts.js";
import { linkTo } from "../use-route.js";
import { cardId } from "./edits.js";

interface TaskCardProps {
  task: BoardTask;
  onKey(event: KeyboardEvent, task: BoardTask): void;
  onDrag(task: BoardTask | undefined): void;
}

export function TaskCard({ task, onKey, onDrag }: TaskCardProps) {
  const open = task.status !== "done";
  const step = task.status === "active" && task.steps.find(({ id }) => id === task.current_step);
  return (
    <li>
      <a
        id={cardId(task.id)}
        class="card"
        href={linkTo({ view: "plan", id: task.id })}
        data-status={task.status}
        onKeyDown={(event) => onKey(event, task)}
        onDragStart={() => onDrag(task)}
        onDragEnd={() => onDrag(undefined)}
      >
        <span class="spread">
          <span class="id">{[task.id, task.milestone].filter(Boolean).join(" · ")}</span>
          <Standing task={task} />
        </span>
        <strong>{task.name}</strong>
        {step && <span class="muted current-step">{step.name}</span>}
        {open && task.steps.length > 0 && (
          <span class="steps-bar">
            <progress value={task.progress} aria-label="Steps done" />
            {`${task.steps.filter(({ status }) => status === "done").length}/${task.steps.length}`}
          </span>
        )}
        {open && (task.priority !== "normal" || task.labels.length > 0) && (
          <span class="buttons">
            {task.priority === "high" && (
              <Badge tone="bad" icon="up">
                High
              </Badge>
            )}
            {task.priority === "low" && <Badge>Low</Badge>}
            {task.labels.map((label) => (
              <Badge key={label}>{label}</Badge>
            ))}
          </span>
        )}
        {open && task.blocked_by.length > 0 && (
          <Badge tone="warn" icon="lock">
            Waits for {task.blocked_by.join(", ")}
          </Badge>
        )}
      </a>
    </li>
  );
}

function Standing({ task }: { task: BoardTask }) {
  if (task.cancelled) return <Badge>Cancelled</Badge>;
  if (task.archived) return <Badge>Archived</Badge>;
  if (task.parked) return <Badge tone="warn">Parked</Badge>;
  if (task.status === "done" && !task.finished_by) return null;
  if (task.finished_by) return <Badge tone="good">Done by {task.finished_by}, not merged</Badge>;
  if (task.holder) {
    return (
      <Badge tone="accent" icon="agent">
        Held by {task.holder}
      </Badge>
    );
  }
  if (task.assignee) return <Badge icon="agent">{task.assignee}</Badge>;
  return task.ready ? <Badge tone="good">Ready</Badge> : null;
}
