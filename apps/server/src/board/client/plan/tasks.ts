import type { Task } from "@cc/core";
import type { Action } from "../actions.js";

export const STATUSES = ["planned", "active", "done"] as const;
export const STATUS_NAMES: Record<Task["status"], string> = { planned: "Planned", active: "Active", done: "Done" };

export const cardId = (taskId: string) => `task-${taskId}`;

export function moveTask(task: Task, to: Task["status"]): Action {
  const move = (status: Task["status"]): Action => ({
    operation: "update_task",
    input: { task_id: task.id, status },
    done: `${task.id} moved to ${STATUS_NAMES[status]}.`,
    focus: cardId(task.id),
  });
  return { ...move(to), undo: move(task.status) };
}

export function stepsDone({ steps }: Task): number {
  return steps.filter(({ status }) => status === "done").length;
}
