import { CcError } from "@cc/base";
import type { Entry } from "@cc/context-store";
import { Candidates } from "../reconcile/candidates.js";
import { profileOf } from "../reconcile/profile.js";
import { retire } from "../reconcile/retire.js";
import { bestTargets } from "../reconcile/withdraw.js";
import { pin, type Work } from "./add-entry.js";
import { forbidden } from "./check-request.js";
import { findEntry, notFound } from "./find-entry.js";
import { rulesInForce } from "./list-rules.js";

async function targetOf({ stored, request: { id, text = "" } }: Work): Promise<Entry> {
  if (id) return (await findEntry(stored, id)) ?? Promise.reject(notFound(id));
  const [target, ...others] = bestTargets(profileOf(text), await rulesInForce(stored));
  if (target && others.length === 0) return target;
  throw new CcError("INVALID_INPUT", "The text does not tell which rule is meant. Give the rule's id as well.");
}

/** An agent changes the user's entry only on the strength of words that the user said after its last change. */
async function checkAgent({ stored, request, quote }: Work, entry: Entry): Promise<void> {
  if (request.origin !== "agent") return;
  if (entry.details.guard) throw forbidden(`${entry.id} has a guard. Only the user can change it, with \`ccx rule\`.`);
  const last = (await stored.events([entry])).findLast(({ action }) => action !== "repeated");
  const agentsOwn = entry.origin === "agent" && last?.origin === "agent" && last.action !== "replaced";
  const ownMistake = request.action === "restore" && last?.origin === "agent" && last.action !== "replaced";
  if (agentsOwn || ownMistake || (request.action === "done" && entry.kind === "goal")) return;
  const here = last?.source?.session === quote?.turn.session ? last?.source : undefined;
  if (quote && (here ? quote.turn.turn > here.turn : quote.turn.at >= (last?.at ?? entry.at))) return;
  throw forbidden(
    `${entry.id} is the user's. To ${request.action} it, pass as text the exact words in which the user later said so.`,
  );
}

function checkState({ action }: Work["request"], entry: Entry): void {
  const wrong = (problem: string) => new CcError("INVALID_STATE", `${entry.id} ${problem}`);
  if (entry.scope === "project")
    throw wrong("was shared, and its file is gone. Get it back from git, or add it again.");
  if (action !== "restore" && entry.status !== "active") throw wrong(`is already ${entry.status}. Restore it first.`);
  if (action === "keep" && entry.kind !== "rule") throw wrong("is no rule, and only a rule can be kept.");
  if (action === "goal" && entry.kind !== "goal") throw wrong("is no goal. Leave the id out to add one.");
  if (action === "replace" && !/rule|goal/.test(entry.kind)) throw wrong("is no rule or goal. Withdraw it instead.");
}

/** Undoes the last retirement. If that was a replacement, the words that replaced it give way in turn. */
async function restore({ stored, ledger, quote }: Work, entry: Entry): Promise<void> {
  if (entry.status === "active" && entry.cuts.length === 0) return;
  let successor = entry.by ? await findEntry(stored, entry.by) : undefined;
  for (const seen = new Set([entry.id]); successor?.by && !seen.has(successor.by); seen.add(successor?.id ?? "")) {
    successor = await findEntry(stored, successor.by);
  }
  await ledger.change(entry, "restored", { quote: quote?.text });
  if (successor?.status === "active" && successor.scope !== "project") {
    await ledger.change(successor, "replaced", { quote: quote?.text, by: entry });
  }
}

/** Withdraws, replaces, restores, keeps or finishes an entry that exists. */
export async function changeEntry(work: Work): Promise<void> {
  const { stored, ledger, request, quote } = work;
  const entry = await targetOf(work);
  checkState(request, entry);
  await checkAgent(work, entry);
  const scene = { ledger, candidates: new Candidates(stored) };
  switch (request.action) {
    case "restore":
      return restore(work, entry);
    case "keep":
      return entry.scope === "personal" ? undefined : ledger.change(entry, "kept");
    case "withdraw":
      return retire(scene, entry, "withdrawn", { quote: quote?.text });
    case "done":
      await retire(scene, entry, "fulfilled", { quote: quote?.text });
      if (entry.kind === "goal" && request.text) await ledger.add({ kind: "done", text: request.text });
      return;
    default: {
      const guard = request.guard ?? entry.details.guard;
      const personal = entry.kind === "rule" && (request.scope ?? entry.scope) === "personal";
      // Capture may have pinned the new words already, without seeing what they replace.
      const pinned =
        quote && (await stored.entries({ kind: entry.kind, active: true, addresses: [quote.turn.address] }));
      const by =
        pinned?.find(({ key, text }) => key !== entry.key && !guard && text.includes(quote?.text ?? "")) ??
        (await pin({ ...work, request: { ...request, guard } }, entry.kind === "goal" ? "goal" : "rule", personal));
      if (personal && by.scope === "session") await ledger.change(by, "kept");
      return retire(scene, entry, "replaced", { quote: quote?.text, by });
    }
  }
}
