import { CcError } from "@cc/base";
import type { CommitOptions, Op, PlanChange, Task } from "@cc/project-context";
import { maxTextLength } from "@cc/project-context/internal";
import { findSecrets, REDACTED, redact, withoutColours } from "../observe/redact.js";
import { withProgress } from "./claimed-plan.js";
import {
  changeLease,
  checkoutOf,
  leaseName,
  listLeases,
  type PlanRuntime,
  type Progress,
  RELEASED,
  renewed,
  type TaskLease,
} from "./leases.js";

/** A lease carries this many characters of the log's end. Git carries all of it. */
const SHARED_LOG_LENGTH = 50_000;

/** Redacts the ops, has `write` commit them, and passes the tasks' progress on to their leases. */
export async function writePlan<Result extends { changes: readonly PlanChange[] }>(
  runtime: PlanRuntime,
  ops: readonly Op[],
  options: CommitOptions = {},
  write: (ops: readonly Op[], options: CommitOptions) => Promise<Result>,
): Promise<Result> {
  if (!Array.isArray(ops)) return write(ops, options);
  const cleaned = ops.map(withoutSecrets);
  const editsTasks = ops.some((op) => /^task\.(?!add)/.test(op?.op));
  const leases = new Map((editsTasks ? await listLeases(runtime) : []).map((lease) => [lease.task, lease]));
  const elsewhere = (task: Task) => withProgress(runtime, task, leases.get(leaseName(task)));
  const result = await write(
    cleaned.map(({ op }) => op),
    { ...options, elsewhere },
  );

  const latest = new Map<string, PlanChange>();
  for (const [index, change] of result.changes.entries()) {
    const fields = [...(cleaned[index]?.fields ?? [])].join(" and ");
    if (fields) warn(change, `A secret in ${fields} was replaced with ${REDACTED}, since the plan goes into git.`);
    if (change.previous_status && !options.dryRun) latest.set(leaseName(change.record as Task), change);
  }
  for (const [name, change] of latest) {
    await changeLease(runtime, name, (lease) => follow(runtime, change.record as Task, lease)).catch((error) => {
      // The files have changed, so to fail now would have the caller do it all twice.
      if (!(error instanceof CcError)) throw error;
      warn(change, `Other checkouts see this only after a merge. ${error.message}`);
    });
  }
  return result;
}

function warn(change: PlanChange, warning: string): void {
  change.warnings = [warning, ...(change.warnings ?? [])];
}

/** Guards are patterns, and `expect` is compared and not stored. What is too long is about to be refused. */
function withoutSecrets(op: Op): { op: Op; fields: Set<string> } {
  const fields = new Set<string>();
  const clean = (value: unknown, key: string, depth: number): unknown => {
    if (typeof value !== "object" || value === null) {
      if (typeof value !== "string" || value.length > maxTextLength(key)) return value;
      if (findSecrets(withoutColours(value)).length === 0) return value;
      const text = redact(value);
      if (text !== withoutColours(value)) fields.add(key);
      return text;
    }
    if (depth > 3 || /^(?:deny_|expect$)/.test(key)) return value;
    if (Array.isArray(value)) return value.map((item) => clean(item, key, depth + 1));
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, clean(item, key || name, depth + 1)]));
  };
  return { op: clean(op, "", 0) as Op, fields };
}

/** Work on a task renews its claim. One that is done stays taken, and one that is shelved or reopened is free. */
function follow(runtime: PlanRuntime, task: Task, current: TaskLease | undefined): TaskLease {
  const checkout = checkoutOf(runtime);
  const unclaimed = { holder: "", expiresAt: RELEASED, finished: false };
  const details = { ...current?.details, progress: progressOf(task, checkout) };
  const lease = { task: leaseName(task), ...unclaimed, ...current, details };
  if (task.parked || task.cancelled || (lease.finished && task.status !== "done")) return { ...lease, ...unclaimed };
  if (task.status === "done") return { ...lease, finished: lease.holder !== "" };
  return details.claim?.checkout === checkout ? renewed(lease, runtime.now()) : lease;
}

function progressOf({ status, parked, cancelled, outcome, updated_at, ...task }: Task, checkout: string): Progress {
  let room = SHARED_LOG_LENGTH;
  const start = task.log.findLastIndex(({ text }) => {
    room -= text.length + 60;
    return room < 0;
  });
  // Nobody takes over a task that is done.
  const log = status === "done" ? [] : task.log.slice(start + 1);
  const steps = Object.fromEntries(task.steps.map((step) => [step.id, step.status]));
  return { at: updated_at ?? "", checkout, status, parked, cancelled, outcome, steps, log };
}
