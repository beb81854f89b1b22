import { CcError } from "@cc/base";
import { describeProblem, type Problem, type Task } from "@cc/project-context";
import { idKey, indexById, noSuchTask } from "@cc/project-context/internal";

/** A task whose file is broken is not "not found": the error says what to mend. */
export function findTask<T extends Task>({ tasks, problems }: { tasks: T[]; problems: Problem[] }, id: string): T {
  const task = indexById(tasks, (it) => it.id)(id);
  if (task) return task;
  const problem = problems.find(({ task_id }) => task_id !== undefined && idKey(task_id) === idKey(id));
  throw problem ? new CcError("FILE_INVALID", describeProblem(problem)) : noSuchTask(id);
}
