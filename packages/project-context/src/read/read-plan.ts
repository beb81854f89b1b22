import type { Folder } from "../files/folder.js";
import { archiveProblem } from "../records/archive-file.js";
import { contextRoot } from "../records/context-file.js";
import { readTaskFile } from "../records/task-file.js";
import type { Plan } from "../types.js";
import { Mapping } from "../yaml/value.js";
import { diagnose } from "./diagnose.js";
import { misnamedFiles, readConfig } from "./read-config.js";
import { readOutline } from "./read-outline.js";
import { linkTasks } from "./read-tasks.js";
import { readVersion } from "./version.js";

export function readPlan(folder: Folder, now: Date): Plan {
  const config = readConfig(folder);
  const outline = readOutline(folder, now);
  const files = folder.loadAll("tasks", readTaskFile);
  const { tasks, problems } = linkTasks(folder, files, outline.milestones, config.settings.ids);
  const archives = ["notes", "references"].flatMap((name) => folder.load(`archive/${name}.yaml`, archiveProblem) ?? []);
  const context = folder.document(folder.yamlName("context"));
  const isUnread = context !== undefined && !(contextRoot(context) instanceof Mapping);
  return {
    version: readVersion(folder, files),
    ...outline,
    tasks,
    ...config,
    problems: [...outline.problems, ...problems, ...misnamedFiles(folder, "tasks"), ...config.problems, ...archives],
    ...diagnose({ ...outline, tasks }, now, isUnread),
  };
}
