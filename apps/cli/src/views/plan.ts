import type { Milestone, Note, Task } from "@cc/project-context";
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
  parked: "yellow",
  done: "dim",
  cancelled: "dim",
};

const state = (word: string): Cell => styled(STYLES[word], word);

/** A planned task's status says little, so this says whether it can be taken. */
export function stateOf({ status, parked, cancelled, ready, holder, blocked_by }: AnyTask): string {
  if (parked || cancelled) return parked ? "parked" : "cancelled";
  if (status !== "planned") return status;
  if (holder) return "claimed";
  if (blocked_by.length > 0) return "blocked";
  return ready ? "ready" : status;
}

function stepsDone({ steps }: Task): string {
  return steps.length > 0 ? `${steps.filter(({ status }) => status === "done").length}/${steps.length}` : "";
}

export function taskRow(task: AnyTask): Row {
  const remark = stateOf(task) === "blocked" ? `after ${task.blocked_by.join(", ")}` : (task.parked ?? task.cancelled);
  const tags = [task.priority === "normal" ? [] : `${task.priority} priority`, task.labels].flat().join(", ");
  const title = [task.name, tags && `[${tags}]`, remark && `(${remark})`].filter(Boolean).join(" ");
  const who = task.holder ?? task.assignee ?? "";
  return [styled("cyan", task.id), state(stateOf(task)), task.milestone ?? "", stepsDone(task), who, title];
}

export function showTasks(tasks: AnyTask[], screen: Screen): string[] {
  return screen.table(tasks.map(taskRow), { header: ["ID", "STATE", "IN", "STEPS", "WHO", "TASK"] });
}

export function showTask(task: AnyTask, screen: Screen): string[] {
  const facts: [string, Cell | null | undefined][] = [
    ["State", state(stateOf(task))],
    ["Reason", task.parked ?? task.cancelled],
    ["Finished by", task.finished_by && `${task.finished_by}, not merged here yet`],
    ["Goal", task.goal],
    ["Outcome", task.outcome],
    ["Priority", task.priority === "normal" ? null : task.priority],
    ["Labels", task.labels.join(", ")],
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
    ...screen.table(
      task.log.map(({ at, by, text }) => [styled("dim", at?.slice(0, 10) ?? ""), styled("dim", by ?? ""), text]),
      { indent: 2 },
    ),
  ];
}

function timeLeft(expiry: string | null | undefined): string {
  return expiry ? ` for ${duration((Date.parse(expiry) - Date.now()) / 1000)} more` : "";
}

export type MilestoneProgress = Milestone & { tasks: { total: number; done: number } };

export function withProgress(milestones: Milestone[], tasks: Task[]): MilestoneProgress[] {
  return milestones.map((milestone) => {
    const own = tasks.filter((task) => task.milestone === milestone.id && !task.cancelled);
    return { ...milestone, tasks: { total: own.length, done: own.filter(({ status }) => status === "done").length } };
  });
}

export function milestoneRow({ id, status, name, tasks }: Milestone & Partial<MilestoneProgress>): Row {
  const progress = tasks?.total ? `${progressBar(tasks.done / tasks.total)} ${tasks.done}/${tasks.total}` : "";
  return [styled("cyan", id), state(status), progress, name];
}

/** The ttl of a note or a reference. */
export function ttlCell({ ttl, expiring, keep }: Pick<Note, "ttl" | "expiring" | "keep">): Cell {
  return styled(expiring ? "yellow" : "dim", keep ? "kept" : `ttl ${ttl}`);
}
