import { rarity, searchTerms } from "@cc/tfidf/internal";
import { describePlan } from "../plan/describe-plan.js";
import { retiredWords } from "../rules/entry-text.js";
import type { SessionScope } from "../runtime.js";
import type { RecallHit, RecallOptions } from "../types.js";
import { checkChoice, checkInteger, checkObject, checkText, optional } from "../validate.js";
import { searchTurns } from "./search-turns.js";

export async function recall(
  { runtime, ref }: SessionScope,
  query: string,
  options: RecallOptions = {},
): Promise<RecallHit[]> {
  checkText("query", query);
  checkObject("The options", options);
  const limit = optional(options.limit, (value) => checkInteger("limit", value, 1)) ?? 10;
  const reach =
    optional(options.sessions, (value) => checkChoice("sessions", value, ["current", "all"] as const)) ?? "current";
  const { notes } = await describePlan(runtime);
  const { rules } = await runtime.project.readConfig();
  return runtime.store.read(ref, async (stored) => {
    const asked = new Set(searchTerms(query));
    const corpus = await stored.corpus(asked);
    const found = await searchTurns(stored, query, { reach, limit });
    const said = await stored.entries({ from: "user", addresses: found.map(({ turn }) => turn.address) });
    const hits = found.map(({ turn: { address, session, turn, role, text }, score }): RecallHit => {
      const retired = said.filter(({ source }) => source?.address === address).flatMap(retiredWords);
      return {
        kind: "turn",
        id: `${session}:${turn}`,
        session,
        turn,
        role,
        text,
        score,
        ...(retired.length > 0 && { retired }),
      };
    });
    const add = (kind: RecallHit["kind"], { id, text }: { id: string; text: string }) => {
      const score = [...new Set(searchTerms(text))].reduce(
        (sum, term) => sum + (asked.has(term) ? rarity(term, corpus) : 0),
        0,
      );
      if (score > 0) hits.push({ kind, id, session: null, turn: null, role: null, text, score });
    };
    for (const note of notes) add("note", note);
    for (const rule of rules) add("rule", rule);
    for (const kind of ["rule", "goal", "done", "dead_end"] as const) {
      for (const entry of await stored.entries({ kind, active: true })) if (!entry.source) add(kind, entry);
    }
    return hits.sort((a, b) => b.score - a.score).slice(0, limit);
  });
}
