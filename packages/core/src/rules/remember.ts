import { CcError } from "@cc/base";
import type { SessionScope } from "../runtime.js";
import type { Change, RememberRequest } from "../types.js";
import { addEntry } from "./add-entry.js";
import { changeEntry } from "./change-entry.js";
import { changeProjectRule, restoreProjectRule, shareRule } from "./change-project-rule.js";
import { checkRequest, forbidden, type Request } from "./check-request.js";
import { completeId, findEntry, notFound } from "./find-entry.js";
import { findQuote, type Quote } from "./find-quote.js";
import { Ledger } from "./ledger.js";
import { noteUntold } from "./untold.js";

const MOST_REQUESTS = 1000;

/** Gives each request its whole id, and fails before anything has changed if one names nothing. */
function completeIds({ runtime, ref }: SessionScope, requests: Request[], project: readonly { id: string }[]) {
  return runtime.store.read(ref, async (stored) => {
    for (const request of requests) {
      if (!request.id || request.origin === "agent" || request.action === "add" || request.action === "dead_end")
        continue;
      const id = await completeId(stored, request.id, project, request.action === "restore");
      const known = project.some((rule) => rule.id.toLowerCase() === id) || (await findEntry(stored, id));
      if (!known && requests.length > 1) throw notFound(id);
      request.id = id;
    }
  });
}

function quoteOf(scope: SessionScope, { action, text, origin }: Request) {
  const quotable = action !== "dead_end" && (origin === "agent" || action !== "done");
  return text !== undefined && quotable ? findQuote(scope, text) : undefined;
}

/** Changes to the database are all made or none. Those to the project's files follow them. */
export async function remember(scope: SessionScope, given: RememberRequest | readonly RememberRequest[]) {
  const { runtime, ref } = scope;
  const list = [given].flat();
  if (list.length > MOST_REQUESTS) throw new CcError("INVALID_INPUT", `Make at most ${MOST_REQUESTS} changes at once.`);
  const now = runtime.now();
  const requests = [...new Map(list.map((it) => checkRequest(it, now)).map((it) => [JSON.stringify(it), it])).values()];
  const { rules } = await runtime.project.readConfig();
  const restores = requests.some(({ action, origin }) => action === "restore" && origin === "user");
  const withdrawn = restores ? await runtime.project.withdrawnRules() : [];
  if (requests.some(({ id }) => id)) await completeIds(scope, requests, [...rules, ...withdrawn]);

  const inStore: { request: Request; quote?: Quote }[] = [];
  const inFiles: (() => Promise<Change[]>)[] = [];
  for (const request of requests) {
    const { action, id, origin } = request;
    const projectRule = rules.find((rule) => rule.id.toLowerCase() === id);
    if (projectRule && origin === "agent") {
      throw forbidden(`${id} is a project rule. Only a person can change it, with \`ccx rule\`.`);
    }
    const gone = action === "restore" && origin === "user" && withdrawn.find((rule) => rule.id.toLowerCase() === id);
    if (gone) inFiles.push(() => restoreProjectRule(scope, gone));
    else if (projectRule) inFiles.push(() => changeProjectRule(scope, projectRule, request));
    else if (action === "share" || (action === "add" && request.scope === "project")) {
      inFiles.push(() => shareRule(scope, request));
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
  for (const change of inFiles) changes.push(...(await change()));
  for (const { action, text } of requests) {
    if (action === "dead_end" && text) await (await import("../plan/claim-task.js")).logDeadEnd(scope, text);
  }
  return { changes };
}
