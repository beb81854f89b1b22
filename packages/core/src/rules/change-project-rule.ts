import { CcError, hasPassed } from "@cc/base";
import type { ProjectRule } from "@cc/project-context";
import type { SessionScope } from "../runtime.js";
import type { Change } from "../types.js";
import type { Request } from "./check-request.js";
import { conditionFields } from "./conditions.js";
import { findEntry, notFound } from "./find-entry.js";
import { Ledger } from "./ledger.js";

const toChange = (action: Change["action"], { id, text }: ProjectRule): Change => ({
  action,
  kind: "rule",
  id,
  text,
  scope: "project",
});

const termsOf = ({ guard, conditions }: Pick<Request, "guard" | "conditions">) => ({
  deny_paths: guard?.paths,
  deny_commands: guard?.commands,
  ...conditionFields(conditions),
});

export async function restoreProjectRule({ runtime }: SessionScope, { id }: ProjectRule): Promise<Change[]> {
  return [toChange("restored", (await runtime.project.apply({ op: "rule.restore", id })).record)];
}

/** Edits or withdraws a project rule's file. Git has its history. */
export async function changeProjectRule({ runtime }: SessionScope, rule: ProjectRule, request: Request) {
  const { action, text, guard, conditions } = request;
  if (action === "withdraw") {
    await runtime.project.apply({ op: "rule.remove", id: rule.id });
    return [toChange("withdrawn", rule)];
  }
  if (action === "replace") {
    const denied = guard && { deny_paths: guard.paths, deny_commands: guard.commands };
    const { record } = await runtime.project.apply({
      op: "rule.update",
      id: rule.id,
      text,
      ...denied,
      ...conditionFields(conditions),
    });
    return [{ ...toChange("replaced", rule), by: record.id }, toChange("added", record)];
  }
  if (action === "restore" && hasPassed(rule.until, runtime.now())) {
    await runtime.project.apply({ op: "rule.update", id: rule.id, until: "never" });
    return [toChange("restored", rule)];
  }
  if (action === "share" || action === "keep" || action === "restore") return [];
  throw new CcError("INVALID_STATE", `${rule.id} is a project rule. It can only be replaced or withdrawn.`);
}

/** Writes a rule, new or stored, to the project's folder. */
export async function shareRule({ runtime, ref }: SessionScope, request: Request): Promise<Change[]> {
  const { store, project } = runtime;
  const { id, text } = request;
  if (request.action === "add" || id === undefined) {
    const terms = termsOf(request);
    return [toChange("added", (await project.apply({ op: "rule.add", text: text ?? "", ...terms })).record)];
  }
  const entry = await store.read(ref, (stored) => findEntry(stored, id));
  if (!entry || !/rule|remark/.test(entry.kind)) throw notFound(id);
  if (entry.status !== "active") throw new CcError("INVALID_STATE", `${id} is ${entry.status}. Restore it first.`);
  // The file comes first: a crash in between leaves the rule twice, and never not at all.
  const { record } = await project.apply({ op: "rule.add", id, text: entry.text, ...termsOf(entry.details) });
  await store.write(ref, async (stored) => {
    const current = await findEntry(stored, id);
    const ledger = new Ledger(stored, { origin: "user", at: runtime.now().toISOString() });
    if (current?.kind === "remark") await ledger.change(current, "added");
    if (current) await ledger.change(current, "shared");
  });
  return [toChange("shared", record)];
}
