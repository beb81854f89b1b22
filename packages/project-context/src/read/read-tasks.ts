import type { Folder } from "../files/folder.js";
import { shortened } from "../problem.js";
import { renumberedMilestones } from "../records/context-file.js";
import { indexById, indexByIdOrName, plainNamesFirst, taskIdOf } from "../records/ids.js";
import { type Dependency, readTaskFile, type TaskFile, withDependencies } from "../records/task-file.js";
import type { Milestone, Problem, Settings, Task } from "../types.js";
import { byCodePoint } from "../yaml/canonical-json.js";
import { describeCycle, findCycles } from "./find-cycles.js";

type Readable = TaskFile & { task: Task };

const maxCycles = 20;

/** Joins the task files into one list, and finds what is wrong between them. */
export function linkTasks(
  folder: Folder,
  live: TaskFile[],
  milestones: Milestone[],
  ids: Settings["ids"],
): { tasks: Task[]; problems: Problem[] } {
  const archive = folder.loadAll("archive/tasks", readTaskFile);
  const files = [...live, ...strayedInto(archive, live)];
  const problems = files.flatMap((file) => file.problems);
  const report = ({ file, task }: Readable, kind: Problem["kind"], line: number, message: string, fix: string) =>
    problems.push({ kind, file, line, message, fix, task_id: task.id });

  const readable = files.filter((file): file is Readable => file.task !== undefined).sort(byFile(ids));
  const findFile = indexById(
    plainNamesFirst(readable, ({ task }) => task.id),
    ({ task }) => task.id,
  );
  const findMilestones = indexByIdOrName(milestones, (milestone) => milestone);
  let findOther: ((id: string) => Dependency | undefined) | undefined;
  const find = (id: string) => {
    const found = findFile(id)?.task;
    if (found) return found;
    findOther ??= indexById([...files, ...archive].flatMap(asDependency), (other) => other.id);
    return findOther(id);
  };
  const context = folder.document(folder.yamlName("context"));
  const renumbered = renumberedMilestones(context);

  const tasks = readable.map((entry) => {
    const task = withDependencies(entry.task, find);
    const twin = findFile(task.id);
    if (twin !== entry) {
      const fix = "Run `ccx doctor --fix` to give it a new id.";
      report(entry, "duplicate_id", 1, `${twin?.file} has the id ${task.id} too.`, fix);
    }
    const [milestone, other] = task.milestone === null ? [] : findMilestones(renumbered(task) ?? task.milestone);
    if (milestone && !other) task.milestone = milestone.id;
    else if (task.milestone && !context?.broken) {
      const message = `The milestone ${shortened(task.milestone)} ${other ? "is ambiguous" : "does not exist"}.`;
      report(entry, "missing_link", entry.milestoneLine, message, "Name one by its id, or remove the line.");
    }
    const missing = task.status === "done" ? [] : task.depends_on.filter((id) => !find(id));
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

const asDependency = ({ name, task }: TaskFile): Dependency[] => {
  const id = taskIdOf(name);
  return task ? [task] : id ? [{ id }] : [];
};

/** When one branch archives a task that another reopens, git merges the open task into the archive. */
export function strayedInto(archive: TaskFile[], live: TaskFile[]): TaskFile[] {
  const open = archive.filter(({ task, problems }) =>
    task ? task.status !== "done" : problems[0]?.kind === "conflict",
  );
  const ids = new Set(open.length > 0 ? live.map(({ name }) => taskIdOf(name)) : []);
  return open.filter(({ name }) => !ids.has(taskIdOf(name)));
}

export function readArchivedTasks(folder: Folder): Task[] {
  const tasks = folder
    .loadAll("archive/tasks", readTaskFile)
    .flatMap(({ task }) => (task?.status === "done" ? task : []));
  const unlinked = tasks.map((task) => withDependencies({ ...task, ready: false }, () => undefined));
  return unlinked.sort((a, b) => byCodePoint(a.id, b.id));
}

/** Random ids say nothing about order, so creation times give it. */
function byFile(ids: Settings["ids"]): (a: Readable, b: Readable) => number {
  return ({ task: a }, { task: b }) =>
    (ids === "random" && byCodePoint(a.created_at, b.created_at)) || byCodePoint(a.id, b.id);
}
