import type { Folder } from "../files/folder.js";
import { archiveProblem } from "../records/archive-file.js";
import { readContextFile } from "../records/context-file.js";
import { readPresenceFile } from "../records/presence-file.js";
import { readTaskFile } from "../records/task-file.js";
import type { Plan } from "../types.js";
import { diagnose } from "./diagnose.js";
import { readConfig } from "./read-config.js";
import { linkTasks } from "./read-tasks.js";
import { readVersion } from "./version.js";

export function readPlan(folder: Folder, now: Date): Plan {
  const config = readConfig(folder);
  const context = readContextFile(folder.document(folder.yamlName("context")));
  const presence = readPresenceFile(folder.document(folder.yamlName("presence")), now);
  const files = folder.loadAll("tasks", readTaskFile);
  const { tasks, problems } = linkTasks(folder, files, context.milestones, config.settings.ids);
  const archives = ["notes", "references"].flatMap((name) => folder.load(`archive/${name}.yaml`, archiveProblem) ?? []);
  return {
    version: readVersion(folder, files),
    ...context,
    tasks,
    ...presence,
    ...config,
    problems: [...context.problems, ...problems, ...presence.problems, ...config.problems, ...archives],
    ...diagnose({ ...context, tasks }, now),
  };
}
