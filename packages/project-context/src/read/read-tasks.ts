import type { Folder } from "../files/folder.js";
import { shortened } from "../problem.js";
import { idKey, indexById, plainNamesFirst, taskIdOf } from "../records/ids.js";
import { readTaskFile, type TaskFile, withDependencies } from "../records/task-file.js";
import type { Milestone, Problem, Settings, Task } from "../types.js";
import { byCodePoint } from "../yaml/canonical-json.js";
import { describeCycle, findCycles } from "./find-cycles.js";

type Readable = TaskFile & { task: Task };

const maxCycles = 20;

/** Joins the task files into one list, and finds what is wrong between them. */
export function linkTasks(
  folder: Folder,
  files: TaskFile[],
  milestones: Milestone[],
  ids: Settings["ids"],
): { tasks: Task[]; problems: Problem[] } {
  const problems = files.flatMap((file) => file.problems);
  const report = ({ file, task }: Readable, kind: Problem["kind"], line: number, message: string, fix: string) =>
    problems.push({ kind, file, line, message, fix, task_id: task.id });

  const readable = files.filter((file): file is Readable => file.task !== undefined).sort(byFile(ids));
  const findFile = indexById(
    plainNamesFirst(readable, ({ task }) => task.id),
    ({ task }) => task.id,
  );
  const findMilestone = indexById(milestones, ({ id }) => id);
  let named: Set<string> | undefined;
  const hasFile = (id: string) => {
    const names = () => [...files.map(({ name }) => name), ...folder.list("archive/tasks")];
    named ??= new Set(names().map((name) => idKey(taskIdOf(name) ?? "")));
    return named.has(idKey(id));
  };
  // With no milestones to compare, context.yaml may just be unreadable, and that is reported already.
  const milestonesKnown = !folder.document(folder.yamlName("context"))?.broken;

  const tasks = readable.map((entry) => {
    const task = withDependencies(entry.task, (id) => findFile(id)?.task);
    const twin = findFile(task.id);
    if (twin !== entry) {
      const fix = "Run `ccx doctor --fix` to give it a new id.";
      report(entry, "duplicate_id", 1, `${twin?.file} has the id ${task.id} too.`, fix);
    }
    const milestone = task.milestone === null ? undefined : findMilestone(task.milestone);
    if (milestone) task.milestone = milestone.id;
    else if (task.milestone && milestonesKnown) {
      const message = `The milestone ${shortened(task.milestone)} does not exist.`;
      report(entry, "missing_link", entry.milestoneLine, message, "Name another one, or remove the line.");
    }
    const missing = task.status === "done" ? [] : task.depends_on.filter((id) => !findFile(id) && !hasFile(id));
    if (missing.length > 0) {
      const message = `${task.id} depends on ${shortened(missing.join(", "))}, which does not exist and blocks nothing.`;
      report(entry, "missing_link", entry.dependsLine, message, "Remove it from depends_on.");
    }
    return task;
  });

  const waiting = new Map(tasks.filter((task) => task.blocked_by.length > 0).map((task) => [task.id, task.blocked_by]));
  let cycles = 0;
  for (const cycle of findCycles(waiting.keys(), (id) => waiting.get(id) ?? [])) {
    const entry = findFile(cycle[0] ?? "") as Readable;
    const message = `These tasks wait for each other: ${describeCycle(cycle)}.`;
    report(entry, "cycle", entry.dependsLine, message, "Remove one of them from depends_on.");
    if (++cycles === maxCycles) break;
  }
  return { tasks, problems };
}

export function readArchivedTasks(folder: Folder): Task[] {
  const tasks = folder.loadAll("archive/tasks", readTaskFile).flatMap(({ task }) => task ?? []);
  const unlinked = tasks.map((task) => withDependencies({ ...task, ready: false }, () => undefined));
  return unlinked.sort((a, b) => byCodePoint(a.id, b.id));
}

/** Random ids say nothing about order, so creation times give it. */
function byFile(ids: Settings["ids"]): (a: Readable, b: Readable) => number {
  return ({ task: a }, { task: b }) =>
    (ids === "random" && byCodePoint(a.created_at, b.created_at)) || byCodePoint(a.id, b.id);
}
