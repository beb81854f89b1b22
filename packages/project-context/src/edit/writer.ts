import { setTimeout as sleep } from "node:timers/promises";
import { CcError } from "@cc/base";
import { FileChanged } from "../files/file-error.js";
import type { Folder } from "../files/folder.js";
import { canLock, lockName, withLock } from "../files/lock.js";
import { checkInside, prepareFolder, recoverBatch, writeBatch } from "../files/write-batch.js";
import { shortened } from "../problem.js";
import { readPlan } from "../read/read-plan.js";
import { readWhole } from "../read/read-whole.js";
import { readVersion } from "../read/version.js";
import { readTaskFile } from "../records/task-file.js";
import type { CommitOptions, CommitResult, IdRepair, Op, PlanChange, TidyResult } from "../types.js";
import { withYaml } from "../yaml/parse.js";
import { applyOps } from "./apply-ops.js";
import { Draft } from "./draft.js";
import { tidy } from "./tidy.js";
import { UsedTaskIds } from "./used-task-ids.js";

const maxAttempts = 12;

/** Every change to one folder. Each reads the files afresh under the lock, so nothing pulled or typed is lost. */
export class Writer {
  readonly #folder: Folder;
  readonly #now: () => Date;
  readonly #usedTaskIds = new UsedTaskIds();
  #queue: Promise<unknown> = Promise.resolve();
  #tasksParsed = false;

  constructor(folder: Folder, now: () => Date) {
    this.#folder = folder;
    this.#now = now;
  }

  commit(ops: readonly Op[], options: CommitOptions): Promise<CommitResult> {
    this.#parseTasksFirst();
    return this.#change(
      options,
      (draft) => applyOps(draft, ops),
      (changes, after, before) => {
        const plan = readPlan(after, this.#now());
        return { changes, version: options.dryRun ? readVersion(before) : plan.version, plan };
      },
    );
  }

  apply(op: Op, options: CommitOptions): Promise<PlanChange> {
    return this.#change(
      options,
      (draft) => applyOps(draft, [op]),
      ([change]) => change as PlanChange,
    );
  }

  tidy(options: { agents?: boolean }): Promise<TidyResult> {
    this.#parseTasksFirst();
    return this.#change(
      {},
      (draft) => tidy(draft, options),
      (result, after) => ({ ...result, plan: readPlan(after, this.#now()) }),
    );
  }

  async repairIds(options: { dryRun?: boolean }): Promise<IdRepair[]> {
    const { repairIds } = await import("../git/repair-ids.js");
    return this.#change(options, repairIds, (repairs) => repairs);
  }

  /** The first reading of a large plan takes a while, and must not keep other writers waiting for the lock. */
  #parseTasksFirst(): void {
    if (this.#tasksParsed) return;
    this.#tasksParsed = true;
    this.#enqueue(() =>
      withYaml(() => ["tasks", "archive/tasks"].map((name) => this.#folder.loadAll(name, readTaskFile))),
    );
  }

  /** Calls on one object wait in line, rather than contend for the lock. */
  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    const forget = () => undefined;
    this.#queue = done.then(forget, forget);
    return done;
  }

  #change<T, R>(
    options: CommitOptions,
    edit: (draft: Draft) => T,
    reply: (edited: T, after: Folder, before: Folder) => R,
  ) {
    const attempt = (folder: Folder, usedTaskIds: UsedTaskIds) => {
      checkVersion(folder, options.expectedVersion);
      const draft = new Draft(folder, this.#now(), usedTaskIds);
      draft.elsewhere = options.elsewhere;
      const edited = edit(draft);
      const writes = draft.writes();
      return { writes, draft, result: reply(edited, folder.after(writes), folder) };
    };
    const run = async (): Promise<R> => {
      const folder = this.#folder;
      if (options.dryRun || !canLock(folder)) {
        // A change that fails, or changes nothing, must not even create the folder.
        const { writes, result } = await readWhole(folder, (view) => attempt(view, new UsedTaskIds()));
        if (options.dryRun || writes.size === 0) return result;
        prepareFolder(folder);
      }
      checkInside(folder, lockName);
      return withLock(folder, async (confirmLock) => {
        recoverBatch(folder);
        const { writes, draft, result } = await withYaml(() => attempt(folder, this.#usedTaskIds));
        const original = (name: string) => draft.original(name);
        this.#usedTaskIds.across(folder, draft.ids.tasks, () => writeBatch(folder, writes, original, confirmLock));
        return result;
      });
    };
    return this.#enqueue(async () => {
      for (let count = 1; ; count++) {
        try {
          return await run();
        } catch (error) {
          if (!(error instanceof FileChanged)) throw error;
          if (count === maxAttempts) throw error.error;
          await sleep(Math.random() * count * 5);
        }
      }
    });
  }
}

function checkVersion(folder: Folder, expected: string | undefined): void {
  const version = expected ? readVersion(folder) : expected;
  if (!expected || version === expected) return;
  const message = `The plan has changed: its version is ${version}, not ${shortened(expected)}. Read it again, then retry.`;
  throw new CcError("VERSION_CONFLICT", message);
}
