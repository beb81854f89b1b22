import type { BoardTask } from "../../board-state.js";
import type { Action } from "../actions.js";
import { call, isConflict } from "../api.js";

export const STATUSES = ["planned", "active", "done"] as const;
export const STATUS_NAMES: Record<BoardTask["status"], string> = { planned: "Planned", active: "Active", done: "Done" };

export const cardId = (taskId: string) => `task-${taskId}`;

/** Commits one op, and gives the id of its record. */
export async function commit(op: object): Promise<string | null | undefined> {
  return (await call<{ changes: { id: string | null }[] }>("commit_updates", { ops: [op] })).changes[0]?.id;
}

export const edit =
  (op: object, text: string, focus?: string): Action =>
  async () => {
    await commit(op);
    return { text, focus };
  };

const pick = <Item extends object>(item: Item, keys: readonly string[]) =>
  Object.fromEntries(Object.entries(item).filter(([key]) => keys.includes(key)));

/** The fields of an update that makes these edits, and fails if another has changed the same ones. */
export function updating(item: object, edits: Record<string, unknown>) {
  const keys = Object.keys(edits);
  const clear = keys.filter((key) => [edits[key]].flat().every((value) => value === ""));
  const expect = pick(
    item,
    keys.map((key) => key.replace("milestone_id", "milestone")),
  );
  return {
    ...pick(
      edits,
      keys.filter((key) => !clear.includes(key)),
    ),
    clear,
    expect,
  };
}

const OWN_FIELDS = "name goal outcome priority labels milestone assignee steps depends_on log".split(" ");

function undoMove(task: BoardTask, to: BoardTask["status"]): Action {
  const { id: task_id, status, parked, cancelled, holder } = task;
  const reason = parked ?? cancelled;
  const back = reason ? { op: parked ? "task.park" : "task.cancel", reason } : { op: "task.update", status };
  const expect = { ...pick(task, OWN_FIELDS), status: to, parked: null, cancelled: null };
  return async () => {
    await commit({ ...back, task_id, expect }).catch((error) => {
      throw isConflict(error)
        ? new Error(`Not undone: ${task_id} has been changed elsewhere since you moved it.`)
        : error;
    });
    const claim = holder ? await call<{ reason?: string }>("claim_task", { agent_id: holder, task_id }) : {};
    const lost = claim.reason ? ` The claim is not: ${claim.reason}` : "";
    return { text: `${task_id} is back in ${STATUS_NAMES[status]}.${lost}`, focus: cardId(task_id) };
  };
}

/** `to` may be a number of columns to the right, counted from where the moves before it left the task. */
export function moveTask(shown: BoardTask, to: BoardTask["status"] | number): Action {
  return async ({ plan }) => {
    const task = plan?.tasks.find(({ id }) => id === shown.id) ?? shown;
    const status = typeof to === "number" ? (STATUSES[STATUSES.indexOf(task.status) + to] ?? task.status) : to;
    await commit({ op: "task.update", task_id: task.id, status });
    const text = `${task.id} moved to ${STATUS_NAMES[status]}.`;
    return { text, undo: undoMove(task, status), focus: cardId(task.id) };
  };
}

export const releaseClaim =
  (task_id: string, agent_id: string): Action =>
  async () => {
    const { reason } = await call<{ reason?: string }>("claim_task", { agent_id, task_id, release: true });
    if (reason) throw new Error(reason);
    return { text: `${agent_id} no longer holds ${task_id}.` };
  };
