import type { Milestone, Task } from "@cc/project-context";
import type { PlanTask } from "../input/read-plan.js";
import { duration, progressBar } from "../terminal/phrases.js";
import type { Screen, Style } from "../terminal/screen.js";
import { type Cell, type Row, styled } from "../terminal/table.js";

type AnyTask = Task & Partial<PlanTask>;

const STYLES: Record<string, Style> = {
  active: "green",
  in_progress: "green",
  ready: "cyan",
  blocked: "yellow",
  done: "dim",
};

const state = (word: string): Cell => styled(STYLES[word], word);

/** A planned task's status says little, so this says whether it can be taken. */
export function stateOf({ status, ready, holder, blocked_by }: AnyTask): string {
  if (status !== "planned") return status;
  if (holder) return "claimed";
  if (blocked_by.length > 0) return "blocked";
  return ready ? "ready" : status;
}

function stepsDone({ steps }: Task): string {
  return steps.length > 0 ? `${steps.filter(({ status }) => status === "done").length}/${steps.length}` : "";
}

export function taskRow(task: AnyTask): Row {
  const waits = stateOf(task) === "blocked" ? ` (after ${task.blocked_by.join(", ")})` : "";
  const who = task.holder ?? task.assignee ?? "";
  return [styled("cyan", task.id), state(stateOf(task)), task.milestone ?? "", stepsDone(task), who, task.name + waits];
}

export function showTasks(tasks: AnyTask[], screen: Screen): string[] {
  return screen.table(tasks.map(taskRow), { header: ["ID", "STATE", "IN", "STEPS", "WHO", "TASK"] });
}

export function showTask(task: AnyTask, screen: Screen): string[] {
  const facts: [string, Cell | null | undefined][] = [
    ["State", state(stateOf(task))],
    ["Goal", task.goal],
    ["Milestone", task.milestone],
    ["Assignee", task.assignee],
    ["Held by", task.holder && `${task.holder}${timeLeft(task.expires_at)}`],
    ["Depends on", task.depends_on.map((id) => (task.blocked_by.includes(id) ? `${id} (not done)` : id)).join(", ")],
  ];
  const steps = task.steps.map(({ id, status, name, acceptance }) => [
    styled("cyan", id),
    state(status),
    acceptance ? `${name} (done when: ${acceptance})` : name,
  ]);
  return [
    ...screen.table([[styled("cyan", task.id), styled("bold", task.name)]]),
    ...screen.table(
      facts.flatMap(([name, value]) => (value ? [[styled("dim", name), value]] : [])),
      { indent: 2 },
    ),
    ...screen.table(steps, { indent: 2 }),
  ];
}

function timeLeft(expiry: string | null | undefined): string {
  return expiry ? ` for ${duration((Date.parse(expiry) - Date.now()) / 1000)} more` : "";
}

export type MilestoneProgress = Milestone & { tasks: { total: number; done: number } };

export function withProgress(milestones: Milestone[], tasks: Task[]): MilestoneProgress[] {
  return milestones.map((milestone) => {
    const own = tasks.filter((task) => task.milestone === milestone.id);
    return { ...milestone, tasks: { total: own.length, done: own.filter(({ status }) => status === "done").length } };
  });
}

export function milestoneRow({ id, status, name, tasks }: Milestone & Partial<MilestoneProgress>): Row {
  const progress = tasks?.total ? `${progressBar(tasks.done / tasks.total)} ${tasks.done}/${tasks.total}` : "";
  return [styled("cyan", id), state(status), progress, name];
}

/** The ttl of a note or a reference. */
export function ttlCell({ ttl, expiring }: { ttl: number; expiring: boolean }): Cell {
  return styled(expiring ? "yellow" : "dim", `ttl ${ttl}`);
}
