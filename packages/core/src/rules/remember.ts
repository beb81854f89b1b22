import type { SessionScope } from "../runtime.js";
import type { Change, RememberRequest } from "../types.js";
import { addEntry } from "./add-entry.js";
import { changeEntry } from "./change-entry.js";
import { changeProjectRule, shareRule } from "./change-project-rule.js";
import { checkRequest, forbidden } from "./check-request.js";
import { findQuote } from "./find-quote.js";
import { Ledger } from "./ledger.js";

export async function remember(scope: SessionScope, given: RememberRequest): Promise<{ changes: Change[] }> {
  const { runtime, ref } = scope;
  const request = checkRequest(given);
  const { action, id, text, origin } = request;
  const { rules } = await runtime.project.readConfig();
  const projectRule = rules.find((rule) => rule.id.toLowerCase() === id);
  if (projectRule) {
    if (origin === "agent") throw forbidden(`${id} is a project rule. Only a person can change it, with \`ccx rule\`.`);
    return { changes: await changeProjectRule(scope, projectRule, request) };
  }
  if (action === "share" || (action === "add" && request.scope === "project")) {
    return { changes: await shareRule(scope, request) };
  }

  const aboutWork = action === "done" || action === "dead_end";
  const quotable = text !== undefined && (origin === "agent" ? action !== "dead_end" : !aboutWork);
  const quote = quotable ? await findQuote(scope, text) : undefined;
  return runtime.store.write(ref, async (stored) => {
    // The turn may have been forgotten since it was read.
    const [turn] = quote ? await stored.turns({ addresses: [quote.turn.address] }) : [];
    const held = turn?.text === quote?.turn.text ? quote : undefined;
    const cause = { origin, at: runtime.now().toISOString(), address: held?.turn.address };
    const ledger = new Ledger(
      stored,
      cause,
      rules.map((rule) => rule.id),
    );
    const work = { stored, ledger, request, quote: held };
    await (action === "withdraw" || (id && action !== "add" && action !== "dead_end") ? changeEntry : addEntry)(work);
    return { changes: ledger.changes };
  });
}
