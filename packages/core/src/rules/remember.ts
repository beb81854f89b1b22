import { CcError } from "@cc/base";
import { globalRules } from "../global-store.js";
import type { SessionScope } from "../runtime.js";
import type { Change, RememberRequest } from "../types.js";
import { addEntry } from "./add-entry.js";
import { changeEntry } from "./change-entry.js";
import { routeGlobally } from "./change-global-rule.js";
import { changeProjectRule, restoreProjectRule, shareRule } from "./change-project-rule.js";
import { checkRequest, forbidden, type Request } from "./check-request.js";
import { continueSession } from "./continue-session.js";
import { completeId, findEntry, notFound } from "./find-entry.js";
import { findQuote, type Quote } from "./find-quote.js";
import { Ledger } from "./ledger.js";
import { noteUntold } from "./untold.js";

const MOST_REQUESTS = 1000;

/** Gives each request its whole id, and fails before anything has changed if one names nothing. */
function completeIds({ runtime, ref }: SessionScope, requests: Request[], project: readonly { id: string }[]) {
  return runtime.store.read(ref, async (stored) => {
    for (const request of requests) {
      if (!request.id || request.origin === "agent" || /^(?:add|dead_end|continue)$/.test(request.action)) continue;
      const id = await completeId(stored, request.id, project, request.action === "restore");
      const entry = await findEntry(stored, id);
      if (!entry && requests.length > 1 && !project.some((rule) => rule.id.toLowerCase() === id)) throw notFound(id);
      request.id = (entry?.scope === "project" && entry.by) || id;
    }
  });
}

function quoteOf(scope: SessionScope, { action, text, origin }: Request) {
  const quotable = action !== "dead_end" && (origin === "agent" || action !== "done");
  return text !== undefined && quotable ? findQuote(scope, text) : undefined;
}

/** Changes to the database are all made or none. Those that reach beyond it, or into another session, follow them. */
export async function remember(scope: SessionScope, given: RememberRequest | readonly RememberRequest[]) {
  const { runtime, ref } = scope;
  const list = [given].flat();
  if (list.length > MOST_REQUESTS) throw new CcError("INVALID_INPUT", `Make at most ${MOST_REQUESTS} changes at once.`);
  const now = runtime.now();
  const requests = [...new Map(list.map((it) => checkRequest(it, now)).map((it) => [JSON.stringify(it), it])).values()];
  const { rules } = await runtime.project.readConfig();
  const restores = requests.some(({ action, origin }) => action === "restore" && origin === "user");
  const withdrawn = restores ? await runtime.project.withdrawnRules() : [];
  const global = requests.some(({ id }) => id) ? await globalRules(scope, true) : [];
  if (requests.some(({ id }) => id)) await completeIds(scope, requests, [...rules, ...withdrawn, ...global]);

  const inStore: { request: Request; quote?: Quote }[] = [];
  const elsewhere: (() => Promise<Change[]>)[] = [];
  for (const request of requests) {
    const { action, id, origin } = request;
    const projectRule = rules.find((rule) => rule.id.toLowerCase() === id);
    if (projectRule && origin === "agent") {
      throw forbidden(`${id} is a project rule. Only a person can change it, with \`ccx rule\`.`);
    }
    const gone = action === "restore" && origin === "user" && withdrawn.find((rule) => rule.id.toLowerCase() === id);
    const globally = routeGlobally(scope, request, global, projectRule);
    if (action === "continue") elsewhere.push(() => continueSession(scope, request));
    else if (globally) elsewhere.push(globally);
    else if (gone) elsewhere.push(() => restoreProjectRule(scope, gone));
    else if (projectRule) elsewhere.push(() => changeProjectRule(scope, projectRule, request));
    else if (action === "share" || (action === "add" && request.scope === "project")) {
      elsewhere.push(() => shareRule(scope, request));
    } else inStore.push({ request, quote: await quoteOf(scope, request) });
  }

  const changes =
    inStore.length === 0
      ? []
      : await runtime.store.write(ref, async (stored) => {
          const made: Change[] = [];
          for (const { request, quote } of inStore) {
            const { action, id, text, origin } = request;
            // The turn may have been forgotten since it was read.
            const [turn] = quote ? await stored.turns({ addresses: [quote.turn.address] }) : [];
            const held = turn?.text === quote?.turn.text ? quote : undefined;
            const ledger = new Ledger(
              stored,
              { origin, at: runtime.now().toISOString(), address: held?.turn.address },
              rules,
            );
            const exists = action === "withdraw" || (id ? action !== "add" && action !== "dead_end" : !text);
            await (exists ? changeEntry : addEntry)({ stored, ledger, request, quote: held });
            made.push(...ledger.changes);
          }
          return made;
        });
  if (requests.some(({ origin }) => origin === "agent")) await noteUntold(scope, changes);
  for (const change of elsewhere) changes.push(...(await change()));
  for (const { action, text } of requests) {
    if (action === "dead_end" && text) await (await import("../plan/claim-task.js")).logDeadEnd(scope, text);
  }
  return { changes };
}
