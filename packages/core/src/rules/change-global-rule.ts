import { CcError } from "@cc/base";
import type { Entry, SessionWriter } from "@cc/context-store";
import type { ProjectRule } from "@cc/project-context";
import { GLOBAL_PREFIX } from "../global-store.js";
import type { SessionScope } from "../runtime.js";
import type { Change } from "../types.js";
import { addEntry } from "./add-entry.js";
import { changeEntry } from "./change-entry.js";
import { shareRule } from "./change-project-rule.js";
import { forbidden, type Request } from "./check-request.js";
import { mergeConditions } from "./conditions.js";
import { findEntry, notFound } from "./find-entry.js";
import { Ledger } from "./ledger.js";

/** The change that a request makes to the user's global rules, if it concerns them. `known` are those that exist. */
export function routeGlobally(
  scope: SessionScope,
  request: Request,
  known: readonly Entry[],
  projectRule?: ProjectRule,
): (() => Promise<Change[]>) | undefined {
  const { action, id, origin } = request;
  const rule = projectRule ? undefined : known.find((it) => it.id === id);
  if (!rule && !(request.scope === "global" && /^(?:add|keep|replace)$/.test(action))) return undefined;
  if (origin === "agent") throw forbidden("Only the user can make or change a global rule, with `ccx rule`.");
  if (projectRule) {
    throw new CcError("INVALID_STATE", `${id} is a project rule. Add its words as a global rule instead.`);
  }
  if (rule && action === "share") return () => shareRule(scope, { ...withTerms(request, rule), text: rule.text });
  return () => (rule || action === "add" ? changeGlobalRule : keepGlobally)(scope, request);
}

/** A request to add a rule with an entry's guard and conditions, unless it names its own. */
const withTerms = (request: Request, { details }: Entry): Request => ({
  ...request,
  action: "add",
  guard: request.guard ?? details.guard,
  conditions: mergeConditions(details.conditions, request.conditions),
});

async function changeGlobalRule({ runtime, ref: { user } }: SessionScope, given: Request): Promise<Change[]> {
  if (!runtime.global || user === undefined) {
    const lack = runtime.global ? "a session with a user" : "a store. In the library, pass `global` to openContext";
    throw new CcError("INVALID_STATE", `A global rule needs ${lack}.`);
  }
  return runtime.global.write(user, async (stored) => {
    const ledger = new Ledger(stored, { origin: "user", at: runtime.now().toISOString(), prefix: GLOBAL_PREFIX });
    const request = { ...given, scope: "personal" } as const;
    await (request.action === "add" ? addEntry : changeEntry)({ stored, ledger, request });
    return ledger.changes.map((change) => ({ ...change, scope: "global" }));
  });
}

/** The entry here gives way to the global rule, and its id then leads there. */
async function keepGlobally(scope: SessionScope, request: Request): Promise<Change[]> {
  const { runtime, ref } = scope;
  const { id = "" } = request;
  const entry = await runtime.store.read(ref, (stored) => findEntry(stored, id));
  if (!entry || !/rule|remark/.test(entry.kind) || entry.scope === "project") throw notFound(id);
  if (entry.status !== "active") throw new CcError("INVALID_STATE", `${id} is ${entry.status}. Restore it first.`);
  const text = request.action === "replace" ? request.text : entry.text;
  // The global rule comes first: a crash in between leaves the rule twice, and never not at all.
  const [made] = await changeGlobalRule(scope, { ...withTerms(request, entry), text });
  if (!made) return [];
  await runtime.store.write(ref, (stored) => giveWay(scope, stored, id, made));
  return [{ ...made, action: "kept" }];
}

async function giveWay({ runtime }: SessionScope, stored: SessionWriter, id: string, by: { id: string }) {
  const ledger = new Ledger(stored, { origin: "user", at: runtime.now().toISOString() });
  // A fork holds the same entry as its original.
  for (const entry of await stored.entries({ from: "user", id, active: true })) {
    if (entry.kind === "remark") await ledger.change(entry, "added");
    await ledger.change(entry, "shared", { by });
  }
}
