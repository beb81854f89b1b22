import type { Entry, SessionWriter } from "@cc/context-store";
import { rankKeywords, searchTerms } from "@cc/tfidf/internal";
import { KEYWORDS } from "../observe/analyze.js";
import { Candidates } from "../reconcile/candidates.js";
import { isAbout, isRepeat } from "../reconcile/compare.js";
import { CUES } from "../reconcile/cues.js";
import { profileOf } from "../reconcile/profile.js";
import type { Request } from "./check-request.js";
import { maskedText } from "./entry-text.js";
import type { Quote } from "./find-quote.js";
import type { Ledger } from "./ledger.js";
import { rulesInForce } from "./list-rules.js";

/** A `remember` request inside its transaction. */
export interface Work {
  stored: SessionWriter;
  ledger: Ledger;
  request: Request;
  /** Where the user said the request's text. */
  quote?: Quote;
}

/** Stores the request's text as a rule or a goal. The remarks that held those words give way to it. */
export async function pin({ stored, ledger, request, quote }: Work, kind: "rule" | "goal", personal: boolean) {
  const text = quote?.text ?? request.text ?? "";
  const details = {
    ...(request.guard && { guard: request.guard }),
    ...(kind === "rule" && !personal && CUES.forNow.test(text) && { temporary: true }),
    intents: [kind === "goal" ? "PROBLEM_DEFINITION" : "CONSTRAINT_ADDITION"],
    keywords: rankKeywords(text, await stored.corpus(searchTerms(text)), KEYWORDS),
  };
  const entry = await ledger.add({ kind, text, details, origin: quote ? "user" : request.origin }, { personal });
  for (const remark of quote ? await stored.entries({ kind: "remark", addresses: [quote.turn.address] }) : []) {
    const at = remark.text.indexOf(text);
    const mostly = text.includes(remark.text) || (at >= 0 && remark.text.length - text.length < 16);
    if (mostly) await stored.removeEntry(remark);
    else if (at >= 0) await ledger.change(remark, "replaced", { by: entry, cut: [at, at + text.length] });
  }
  return entry;
}

async function addRule(work: Work): Promise<void> {
  const { stored, ledger, request, quote } = work;
  const personal = request.scope === "personal";
  const words = profileOf(quote?.text ?? request.text ?? "");
  const origin = quote ? "user" : request.origin;
  const same = (rule: Entry) =>
    (rule.origin === "user" || origin === "agent") &&
    (!request.guard || JSON.stringify(rule.details.guard) === JSON.stringify(request.guard)) &&
    isRepeat(words, profileOf(maskedText(rule)));
  const known = (await rulesInForce(stored)).find(same);
  if (!known) await pin(work, "rule", personal);
  // An agent's paraphrase must not make the user's words last for good.
  else if (personal && known.scope === "session" && known.origin === origin) await ledger.change(known, "kept");
  else await ledger.change(known, "repeated", { quote: quote?.text });
}

/** Records finished work. The requests and follow-up goals that asked for it are then fulfilled. */
async function addDone({ stored, ledger, request }: Work, text: string): Promise<void> {
  await ledger.add({ kind: "done", text, origin: request.origin });
  const done = profileOf(text);
  const goals = await stored.entries({ kind: "goal", active: true });
  const remarks = await new Candidates(stored).remarksAbout(text);
  for (const entry of [...goals, ...remarks.filter(({ details }) => /request|goal/.test(details.statement ?? ""))]) {
    if (isAbout(profileOf(maskedText(entry)), done, entry === goals[0] ? 1 : 0.6))
      await ledger.change(entry, "fulfilled");
  }
}

export async function addEntry(work: Work): Promise<void> {
  const { stored, ledger, request, quote } = work;
  const text = request.text ?? "";
  if (request.action === "add") return addRule(work);
  const kind = request.action === "goal" ? "goal" : request.action === "done" ? "done" : "dead_end";
  const latest = await stored.entries({ kind, active: true, order: "newest", limit: 100 });
  const known = latest.find((entry) => entry.text === (quote?.text ?? text));
  if (known) await ledger.change(known, "repeated");
  else if (kind === "goal") await pin(work, "goal", false);
  else if (kind === "done") await addDone(work, text);
  else await ledger.add({ kind, text });
}
