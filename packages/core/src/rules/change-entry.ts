import { CcError, hasPassed } from "@cc/base";
import type { Entry } from "@cc/context-store";
import { relate } from "@cc/intent/relate";
import { backs } from "../reconcile/policy.js";
import { addEntry, pin, type Work } from "./add-entry.js";
import { forbidden } from "./check-request.js";
import { mergeConditions } from "./conditions.js";
import { findEntry, notFound } from "./find-entry.js";
import { rulesInForce } from "./list-rules.js";
import { retire, standingOf } from "./retire.js";

async function targetOf({ stored, request: { action, id, text = "" } }: Work): Promise<Entry> {
  if (id) return (await findEntry(stored, id)) ?? Promise.reject(notFound(id));
  if (action === "done") {
    const [goal] = await stored.entries({ kind: "goal", active: true, order: "newest", limit: 1 });
    return goal ?? Promise.reject(new CcError("INVALID_STATE", "This session has no goal to finish."));
  }
  const [best, next] = (await rulesInForce(stored))
    .map((rule) => ({ rule, ...relate(text, rule.text) }))
    .filter(({ subject, overlap, repeats }) => repeats || /same|named/.test(subject) || overlap >= 0.5)
    .sort((a, b) => b.overlap - a.overlap);
  if (best && best.overlap - (next?.overlap ?? 0) > 0.1) return best.rule;
  throw new CcError("INVALID_INPUT", "The text does not tell which rule is meant. Give the rule's id as well.");
}

/** An agent changes the user's entry only on the strength of later words of the user's that speak of it. */
async function checkAgent({ stored, request, quote }: Work, entry: Entry): Promise<void> {
  const { origin, action } = request;
  if (origin !== "agent") return;
  if (standingOf(entry) === "guarded")
    throw forbidden(`${entry.id} has a guard or a condition. Only the user can change it, with \`ccx rule\`.`);
  const last = (await stored.events([entry])).findLast((event) => event.action !== "repeated");
  const byAgent = last?.origin === "agent" && last.action !== "replaced";
  if ((byAgent && (entry.origin === "agent" || action === "restore")) || (action === "done" && entry.kind === "goal"))
    return;
  const here = last?.source?.session === quote?.turn.session ? last?.source : undefined;
  const later = quote && (here ? quote.turn.turn > here.turn : quote.turn.at >= (last?.at ?? entry.at));
  const justSaid = entry.source !== null && quote !== undefined && quote.turn.address - entry.source.address <= 2;
  const target = {
    text: entry.text,
    standing: standingOf(entry),
    justSaid: justSaid && entry.session === quote.turn.session,
  };
  const wanted = action === "restore" ? action : action === "replace" ? action : "withdraw";
  if (later && ((entry.kind === "goal" && action !== "withdraw") || backs(quote.text, target, wanted))) return;
  throw forbidden(
    `${entry.id} is the user's. To ${action} it, pass as text the exact words in which the user later spoke of it and said so. Otherwise ask them to run \`ccx rule ${wanted} ${entry.id}\`.`,
  );
}

function checkState({ action }: Work["request"], entry: Entry): void {
  const wrong = (problem: string) => new CcError("INVALID_STATE", `${entry.id} ${problem}`);
  if (entry.scope === "project")
    throw wrong("was shared, and its file is gone. Get it back from git, or add it again.");
  if (action !== "restore" && entry.status !== "active") throw wrong(`is already ${entry.status}. Restore it first.`);
  if (action === "keep" && !/rule|remark/.test(entry.kind))
    throw wrong("is no rule or suggestion, so it cannot be kept.");
  if (action === "dismiss" && (entry.scope !== "session" || !/rule|remark/.test(entry.kind)))
    throw wrong("is no suggestion. Withdraw it instead.");
  if (action === "goal" && entry.kind !== "goal") throw wrong("is no goal. Leave the id out to add one.");
  if (action === "replace" && !/rule|goal|remark/.test(entry.kind))
    throw wrong("is no rule or goal. Withdraw it instead.");
}

/** Undoes the last retirement. If that was a replacement, the words that replaced it give way in turn. */
async function restore({ stored, ledger, quote }: Work, entry: Entry): Promise<void> {
  if (entry.status === "active") {
    const history = (await stored.events([entry])).map(({ action }) => action);
    if (entry.verdict || entry.contradicts) await ledger.change(entry, "restored");
    if (entry.kind !== "remark" || !history.includes("unpinned")) return;
    await ledger.change(entry, "added");
    if (history.includes("kept")) await ledger.change(entry, "kept");
    return;
  }
  let successor = entry.by ? await findEntry(stored, entry.by) : undefined;
  for (const seen = new Set([entry.id]); successor?.by && !seen.has(successor.by); seen.add(successor?.id ?? "")) {
    successor = await findEntry(stored, successor.by);
  }
  await ledger.change(entry, "restored", { quote: quote?.text });
  if (successor?.status === "active" && successor.scope !== "project") {
    await ledger.change(successor, "replaced", { quote: quote?.text, by: entry });
  }
}

/** A rule whose day has passed comes back as a new one, with no end. */
function renew(work: Work, { text, scope, details }: Entry): Promise<void> {
  const conditions = mergeConditions(details.conditions, { until: "never" });
  const request = { ...work.request, action: "add", text, scope, guard: details.guard, conditions } as const;
  return addEntry({ ...work, request, quote: undefined });
}

/** Withdraws, replaces, restores, keeps, dismisses or finishes an entry that exists. */
export async function changeEntry(work: Work): Promise<void> {
  const { stored, ledger, request, quote } = work;
  const entry = await targetOf(work);
  checkState(request, entry);
  await checkAgent(work, entry);
  switch (request.action) {
    case "restore":
      if (hasPassed(entry.details.conditions?.until, ledger.at)) return renew(work, entry);
      return restore(work, entry);
    case "keep":
      if (entry.kind === "remark") await ledger.change(entry, "added");
      return entry.scope === "personal" || (request.scope === "session" && entry.session)
        ? undefined
        : ledger.change(entry, "kept");
    case "dismiss":
      return ledger.change(entry, "dismissed");
    case "withdraw":
      return retire(work, entry, "withdrawn", { quote: quote?.text });
    case "done":
      await retire(work, entry, "fulfilled", { quote: quote?.text });
      if (entry.kind === "goal" && request.text) await ledger.add({ kind: "done", text: request.text });
      return;
    default: {
      const guard = request.guard ?? entry.details.guard;
      const conditions = mergeConditions(entry.details.conditions, request.conditions);
      // To reword a suggestion is to keep it.
      const scope = request.scope ?? (entry.kind === "remark" ? "personal" : entry.scope);
      const personal = entry.kind !== "goal" && scope === "personal";
      // Capture may have pinned the new words already, without seeing what they replace.
      const pinned =
        quote &&
        (await stored.entries({
          kind: entry.kind === "goal" ? "goal" : "rule",
          active: true,
          addresses: [quote.turn.address],
        }));
      const by =
        pinned?.find(
          ({ key, text }) => key !== entry.key && !guard && !conditions && text.includes(quote?.text ?? ""),
        ) ??
        (await pin(
          { ...work, request: { ...request, guard, conditions } },
          entry.kind === "goal" ? "goal" : "rule",
          personal,
        ));
      if (personal && by.scope === "session") await ledger.change(by, "kept");
      return retire(work, entry, "replaced", { quote: quote?.text, by });
    }
  }
}
