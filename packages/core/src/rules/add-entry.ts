import type { Entry } from "@cc/context-store";
import { relate, says } from "@cc/intent/relate";
import { rankKeywords, searchTerms } from "@cc/tfidf/internal";
import { KEYWORDS } from "../observe/analyze.js";
import type { Request } from "./check-request.js";
import { mergeConditions } from "./conditions.js";
import type { Quote } from "./find-quote.js";
import { rulesInForce } from "./list-rules.js";
import { setGoal, type Writing } from "./retire.js";

/** A `remember` request inside its transaction. */
export interface Work extends Writing {
  request: Request;
  /** Where the user said the request's text. */
  quote?: Quote;
}

/** Characters. What is left of a remark beside a quote is worth keeping from here on. */
const SHORTEST_REST = 16;

/** The remarks that held the quoted words give way, all but their other words. Returns the first of them. */
async function absorbRemarks({ stored, ledger }: Writing, { text, turn }: Quote): Promise<Entry | undefined> {
  const remarks = await stored.entries({ kind: "remark", active: true, addresses: [turn.address] });
  const held = remarks.filter((remark) => text.includes(remark.text) || remark.text.includes(text));
  for (const remark of held) {
    await stored.removeEntry(remark);
    const rests = text.includes(remark.text)
      ? []
      : remark.text.split(text).map((it) => it.replace(/^[\s,;]+|[\s,;]+$/g, ""));
    for (const rest of rests.filter(({ length }) => length >= SHORTEST_REST)) {
      await ledger.add({ kind: "remark", text: rest, salience: remark.salience / 2, details: remark.details });
    }
  }
  return held[0];
}

/** Stores the request's text as a rule or a goal. */
export async function pin(work: Work, kind: "rule" | "goal", personal: boolean): Promise<Entry> {
  const { stored, ledger, request, quote } = work;
  const text = quote?.text ?? request.text ?? "";
  const { refers, answer, echoes } = (quote && (await absorbRemarks(work, quote)))?.details ?? {};
  const temporary = kind === "rule" && !personal && !request.conditions && (request.temporary ?? says(text, "forNow"));
  const conditions = mergeConditions(request.conditions);
  const details = {
    ...{ refers, answer, echoes },
    ...(request.guard && request.guard.paths.length + request.guard.commands.length > 0 && { guard: request.guard }),
    ...(conditions && { conditions }),
    ...(temporary && { temporary }),
    intents: [kind === "goal" ? "PROBLEM_DEFINITION" : "CONSTRAINT_ADDITION"],
    keywords: rankKeywords(text, await stored.corpus(searchTerms(text)), KEYWORDS),
  };
  const draft = { kind, text, details, origin: quote ? "user" : request.origin } as const;
  if (kind === "goal")
    return setGoal(work, draft, await stored.entries({ kind, active: true, order: "newest", limit: 2 }));
  // The user's words, which a second judge took for a rule, may hold in later conversations too.
  const lasting =
    quote && request.origin !== "user" && !temporary && !conditions && !echoes && !says(text, "dated") ? 0.8 : 0;
  return ledger.add({ ...draft, lasting }, { personal });
}

async function addRule(work: Work): Promise<void> {
  const { stored, ledger, request, quote } = work;
  const personal = request.scope === "personal";
  const text = quote?.text ?? request.text ?? "";
  const origin = quote ? "user" : request.origin;
  const same = (rule: Entry) =>
    (rule.origin === "user" || origin === "agent") &&
    (!request.guard || JSON.stringify(rule.details.guard) === JSON.stringify(request.guard)) &&
    // The same words for other files, or with another end, are another rule.
    (request.origin === "agent" ||
      JSON.stringify(rule.details.conditions) === JSON.stringify(mergeConditions(request.conditions))) &&
    relate(text, rule.text).repeats;
  const known = (await rulesInForce(stored)).find(same);
  if (!known) await pin(work, "rule", personal);
  // An agent's paraphrase must not make the user's words last for good.
  else if (personal && known.scope === "session" && known.origin === origin) await ledger.change(known, "kept");
  else await ledger.change(known, "repeated", { quote: quote?.text });
}

/** Records finished work. A goal that asked for just that is then fulfilled. */
async function addDone({ stored, ledger, request }: Work, text: string): Promise<void> {
  await ledger.add({ kind: "done", text, origin: request.origin });
  for (const [at, goal] of (await stored.entries({ kind: "goal", active: true })).entries()) {
    const { subject, overlap } = relate(goal.text, text);
    if (subject === "same" || subject === "named" || (at > 0 && overlap >= 0.6)) await ledger.change(goal, "fulfilled");
  }
}

export async function addEntry(work: Work): Promise<void> {
  const { stored, ledger, request, quote } = work;
  const text = request.text ?? "";
  if (request.action === "add") return addRule(work);
  const kind = request.action === "goal" ? "goal" : request.action === "done" ? "done" : "dead_end";
  const latest = await stored.entries({ kind, active: true, order: "newest", limit: kind === "goal" ? 1 : 100 });
  const known = latest.find((entry) => entry.text === (quote?.text ?? text));
  if (known) await ledger.change(known, "repeated");
  else if (kind === "goal") await pin(work, "goal", false);
  else if (kind === "done") await addDone(work, text);
  else await ledger.add({ kind, text });
}
