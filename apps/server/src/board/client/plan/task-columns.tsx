import { useRef, useState } from "preact/hooks";
import type { BoardTask } from "../../board-state.js";
import { useBoard } from "../actions.js";
import { List } from "../parts.js";
import { cardId, moveTask, STATUS_NAMES, STATUSES } from "./edits.js";
import { TaskCard } from "./task-card.js";

const HINTS: Record<BoardTask["status"], string> = {
  planned: "Nothing is waiting.",
  active: "Nothing is under way.",
  done: "Nothing is done yet.",
};

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const URGENCY = ["high", "normal", "low"];

/** What can start comes before what waits, the urgent first, and what was touched last leads the other columns. */
function inOrder(a: BoardTask, b: BoardTask): number {
  if (a.status === "planned")
    return Number(b.ready) - Number(a.ready) || URGENCY.indexOf(a.priority) - URGENCY.indexOf(b.priority);
  return (Date.parse(b.updated_at ?? b.created_at) || 0) - (Date.parse(a.updated_at ?? a.created_at) || 0);
}

interface TaskColumnsProps {
  tasks: BoardTask[];
  filtered: boolean;
}

export function TaskColumns({ tasks, filtered }: TaskColumnsProps) {
  const { act, notice } = useBoard();
  const dragged = useRef<BoardTask | undefined>(undefined);
  const [target, setTarget] = useState<BoardTask["status"]>();
  const columns = STATUSES.map((status) => ({
    status,
    tasks: tasks.filter((task) => task.status === status).sort(inOrder),
  }));

  // A task that moves into a long column must stay in sight, and keep the focus.
  const inHand = [notice?.focus, document.activeElement?.id];

  function onArrow(event: KeyboardEvent, task: BoardTask) {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [across, down] = arrow;
    const from = STATUSES.indexOf(task.status);
    if (event.shiftKey) {
      if (across && STATUSES[from + across]) void act(moveTask(task, across));
      return;
    }
    const row = (columns[from]?.tasks.indexOf(task) ?? 0) + down;
    const column = [1, 2].map((steps) => columns[from + across * steps]?.tasks).find((list) => list?.length) ?? [];
    const next = column[Math.min(row, column.length - 1)];
    if (next) document.getElementById(cardId(next.id))?.focus();
  }

  function onDrag(task: BoardTask | undefined) {
    dragged.current = task;
    setTarget(undefined);
  }

  return (
    <>
      <div class="columns">
        {columns.map(({ status, tasks }) => (
          <section
            key={status}
            class="column"
            aria-label={STATUS_NAMES[status]}
            data-target={target === status}
            onDragOver={(event) => {
              const accepts = dragged.current && dragged.current.status !== status;
              if (accepts) event.preventDefault();
              setTarget(accepts ? status : undefined);
            }}
            onDrop={(event) => {
              event.preventDefault();
              if (dragged.current) void act(moveTask(dragged.current, status));
              onDrag(undefined);
            }}
          >
            <h3>
              <span class="status-mark" data-status={status} />
              {STATUS_NAMES[status]} <span class="amount">{tasks.length}</span>
            </h3>
            <List items={tasks} page={30} class="cards" pinned={tasks.find(({ id }) => inHand.includes(cardId(id)))}>
              {(task) => <TaskCard key={task.id} task={task} onKey={onArrow} onDrag={onDrag} />}
            </List>
            {tasks.length === 0 && <p class="hint">{filtered ? "No task matches." : HINTS[status]}</p>}
          </section>
        ))}
      </div>
      <p class="keys">
        Drag a task to move it, or press <kbd>Shift</kbd> with <kbd>←</kbd> <kbd>→</kbd>. <kbd>Enter</kbd> opens it.
      </p>
    </>
  );
}
