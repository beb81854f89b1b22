import type { Outline, Problem } from "@cc/project-context";
import { findStalled } from "@cc/project-context/internal";
import { clip } from "../operations/clip.js";
import type { Runtime } from "../runtime.js";
import { type ClaimedTask, readClaimedPlan, readyTasks } from "./claimed-plan.js";

interface Fact {
  id: string;
  text: string;
}

export interface PlanDescription {
  /** Most important first. */
  lines: Fact[];
  /** The latest finished tasks, newest first. */
  done: Fact[];
  /** Every note and reference. */
  notes: Fact[];
}

/** A note typed by hand can be of any size, and each brief weighs them all. */
const NOTE_LENGTH = 20_000;

const shown = { underWay: 5, ready: 3, done: 3 };

/** The plan as short facts for the brief. The text is as people wrote it, so the brief must still escape it. */
export async function describePlan(runtime: Runtime): Promise<PlanDescription> {
  const plan = await readClaimedPlan(runtime);
  const milestone = plan.milestones.find(({ status }) => status === "active");
  const underWay = plan.tasks.filter((task) => task.status === "active" || task.holder);
  const ready = readyTasks(plan).filter(({ status }) => status !== "active");
  const latestFirst = (a: ClaimedTask, b: ClaimedTask) => (changedAt(a) < changedAt(b) ? 1 : -1);

  const lines = underWay.sort(latestFirst).slice(0, shown.underWay).map(describeWork);
  if (milestone) lines.unshift({ id: milestone.id, text: `${title(milestone)}.` });
  if (underWay.length > shown.underWay) {
    lines.push({ id: "under_way", text: `${underWay.length - shown.underWay} more tasks are under way.` });
  }
  if (ready.length > 0) {
    const more = ready.length > shown.ready ? ` and ${ready.length - shown.ready} more` : "";
    lines.push({
      id: "ready",
      text: `Ready: ${ready.slice(0, shown.ready).map(titleWithPriority).join(", ")}${more}.`,
    });
  }
  if (plan.vision?.trim()) lines.push({ id: "vision", text: `Vision: ${clip(plan.vision.trim(), 300)}` });
  const [stalled] = findStalled(plan.tasks);
  if (stalled) lines.push({ id: "stalled", text: stalled.message });
  if (plan.sketch?.trim()) lines.push(describeSketch(plan.sketch.trim()));
  const problem = plan.problems.find(({ file }) => file.includes("/rules/")) ?? plan.problems[0];
  // A broken rule is the first thing to know, since it may not be doing its work.
  if (problem)
    lines[problem.file.includes("/rules/") ? "unshift" : "push"](describeProblems(problem, plan.problems.length));

  const done = plan.tasks
    .filter(({ status, cancelled }) => status === "done" && !cancelled)
    .sort(latestFirst)
    .slice(0, shown.done);
  return {
    lines,
    done: done.map((task) => ({
      id: task.id,
      text: task.outcome ? `${title(task)} (${clip(task.outcome, 100)})` : title(task),
    })),
    notes: describeNotes(plan),
  };
}

export function describeNotes({ notes, references }: Pick<Outline, "notes" | "references">): Fact[] {
  return [
    ...notes.map(({ id, content }) => ({ id, text: clip(content, NOTE_LENGTH) })),
    ...references.map(({ id, url, note }) => ({ id, text: clip(`${note} (${url})`, NOTE_LENGTH) })),
  ];
}

const changedAt = ({ updated_at, created_at }: ClaimedTask) => updated_at ?? created_at;

/** People often repeat the id in the name. */
function title({ id, name }: { id: string; name: string }): string {
  const label = name.trim();
  return clip(label.startsWith(`${id}:`) || label.startsWith(`${id} `) ? label : `${id} ${label}`.trim(), 100);
}

const titleWithPriority = (task: ClaimedTask) => title(task) + (task.priority === "high" ? " (high priority)" : "");

function describeSketch(sketch: string): Fact {
  const start = clip(sketch.slice(0, 2000).replace(/\s+/g, " "), 240);
  const isWhole = sketch.length <= 2000 && !start.endsWith("…");
  return { id: "sketch", text: isWhole ? `Sketch: ${start}` : `Sketch (recall "sketch" gives all of it): ${start}` };
}

function describeWork(task: ClaimedTask): Fact {
  const { id, steps, holder, assignee, blocked_by } = task;
  const index = steps.findIndex(({ status }) => status !== "done");
  const step = steps[index];
  const parts = [title(task)];
  if (step) parts.push(`step ${index + 1} of ${steps.length} (${clip(step.name, 80)})`);
  else parts.push(steps.length > 0 ? "all steps done" : "active");
  if (holder) parts.push(`held by ${clip(holder, 40)}`);
  else if (assignee) parts.push(`assigned to ${clip(assignee, 40)}`);
  if (blocked_by.length > 0) parts.push(`waiting for ${clip(blocked_by.join(" and "), 60)}`);
  const last = task.log.at(-1);
  return { id, text: `${parts.join(", ")}.${last ? ` Log: ${clip(last.text, 140)}` : ""}` };
}

function describeProblems({ file, line, kind }: Problem, count: number): Fact {
  const others = count > 1 ? `, and ${count - 1} more elsewhere` : "";
  return {
    id: "problems",
    text: `There is a ${kind === "conflict" ? "merge conflict" : "problem"} at ${file}:${line}${others}; ccx status gives the fix.`,
  };
}
