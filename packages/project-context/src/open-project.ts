import { statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CcError } from "@cc/base";
import type { Writer } from "./edit/writer.js";
import { fileError } from "./files/file-error.js";
import { Folder } from "./files/folder.js";
import { readConfig, readWithdrawnRules } from "./read/read-config.js";
import { readWhole } from "./read/read-whole.js";
import type { Op, PlanChange, Project, ProjectOptions, RecordOf } from "./types.js";

/**
 * Opens the plan in `root/context`. It touches no file until it is used, and makes the folder on the first write.
 *
 * @example
 * const project = openProject({ root: "." });
 * await project.commit([{ op: "task.add", name: "Checkout" }]);
 * const { tasks } = await project.read();
 */
export function openProject({ root, directory = "context", now = () => new Date() }: ProjectOptions): Project {
  if (typeof root !== "string" || !root) throw new CcError("INVALID_INPUT", "root must be the project's folder.");
  const base = resolve(/^file:/i.test(root) ? fileURLToPath(root) : root);
  const path = resolve(base, directory);
  const folder = new Folder(base, path);
  const explained = <T>(work: Promise<T>) => work.catch((error) => Promise.reject(fileError(error, path)));

  // Each part is loaded when it is first needed, since a hook wants only the rules.
  let writer: Promise<Writer> | undefined;
  const write = async <T>(work: (writer: Writer) => Promise<T>) => {
    if (!statSync(base, { throwIfNoEntry: false })?.isDirectory()) {
      throw new CcError("INVALID_INPUT", `The project's root ${base} is not a folder. Create it, or name another.`);
    }
    writer ??= import("./edit/writer.js").then(({ Writer }) => new Writer(folder, now));
    return work(await writer);
  };

  return {
    async read() {
      const { readPlan } = await import("./read/read-plan.js");
      return explained(readWhole(folder, (view) => readPlan(view, now())));
    },
    async readConfig() {
      if (!folder.has(".")) return { rules: [], settings: { tiers: {}, ids: "sequential", intents: [] }, problems: [] };
      return explained(readWhole(folder, readConfig));
    },
    async readOutline() {
      const { readOutline } = await import("./read/read-outline.js");
      return explained(readWhole(folder, (view) => readOutline(view, now())));
    },
    async archivedTasks() {
      const { readArchivedTasks } = await import("./read/read-tasks.js");
      return explained(readWhole(folder, readArchivedTasks));
    },
    async archivedNotes() {
      const { readArchivedNotes } = await import("./read/read-outline.js");
      return explained(readWhole(folder, readArchivedNotes));
    },
    withdrawnRules: () => explained(readWhole(folder, readWithdrawnRules)),
    commit: (ops, options = {}) => explained(write((writer) => writer.commit(ops, options))),
    apply: <O extends Op>(op: O, options = {}) =>
      explained(write((writer) => writer.apply(op, options))) as Promise<PlanChange<RecordOf<O>>>,
    tidy: (options = {}) => explained(write((writer) => writer.tidy(options))),
    repairIds: (options = {}) => explained(write((writer) => writer.repairIds(options))),
  };
}
