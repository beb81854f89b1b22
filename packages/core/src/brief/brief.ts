import { BRIEF } from "../arguments.js";
import { globalRules } from "../global-store.js";
import { admitText } from "../observe/check-message.js";
import { shownGoals, tierSizes } from "../read-tiers.js";
import { statedIn } from "../rule-files/block-line.js";
import { applyingTo, combineRules } from "../rules/list-rules.js";
import type { Runtime, SessionScope } from "../runtime.js";
import type { Brief, BriefOptions } from "../types.js";
import { checkArguments } from "../validate.js";
import { gather, type Material } from "./gather.js";
import { handOffLines } from "./hand-off.js";
import { latestLines } from "./latest-lines.js";
import { findOverrides } from "./overrides.js";
import {
  byValuePerToken,
  earlierLines,
  factLines,
  goalLines,
  noteLines,
  pastedIn,
  pastedLines,
  type Ranked,
  type Relevance,
  remarkLines,
  ruleLines,
} from "./rank-lines.js";
import { type Offer, render } from "./render.js";

export const BRIEF_BUDGET = 1200;
const EARLIER_TOKENS = 400;
const LONGEST_QUERY = 2000;
const NO_PLAN = { lines: [], done: [], notes: [] };

async function relevanceOf(
  runtime: Runtime,
  query: string | undefined,
  material: Material,
  others: { text: string }[],
): Promise<Relevance> {
  if (!query || !material.corpus) return () => 0;
  const all = [...others, ...material.remarks, ...material.earlier.map(({ entry }) => entry)];
  const texts = [...new Set(all.map(({ text }) => text))];
  const scores = await (await import("../recall/relevance.js")).relevanceTo(runtime, query, texts, material.corpus);
  const byText = new Map(texts.map((text, at) => [text, scores[at] ?? 0]));
  return (text) => byText.get(text) ?? 0;
}

/** A `standing` brief serves many requests, so it leaves out the latest exchange. */
export async function brief(scope: SessionScope, options: BriefOptions = {}, standing = false): Promise<Brief> {
  const { runtime, ref } = scope;
  const {
    rulesOnly = false,
    budget: asked,
    query: words,
    paths,
    known,
  } = checkArguments("The options", options, BRIEF);
  const query = words && admitText("query", words).slice(0, LONGEST_QUERY);
  const config = await runtime.project.readConfig();
  const wanted = { session: ref.session, query, rulesOnly, now: runtime.now() };
  const [plan, material, global] = await Promise.all([
    rulesOnly ? NO_PLAN : import("../plan/describe-plan.js").then(({ describePlan }) => describePlan(runtime)),
    runtime.store.read(ref, (stored) => gather(stored, wanted)),
    globalRules(scope),
  ]);

  const { countTokens } = runtime;
  const all = combineRules(global, config.rules, material.rules, runtime.now()).filter(
    ({ status }) => status === "active",
  );
  const applying = new Set(paths ? await applyingTo(all, paths, runtime.root) : all);
  // What the user has said again in this conversation must not wait for a file.
  const saidAgain = new Set(material.remarks.map(({ details }) => details.repeatOf));
  const isKnown = known ? statedIn(known) : () => false;
  const rules = all.filter((rule) => (applying.has(rule) && !isKnown(rule)) || saidAgain.has(rule.id));
  const forFiles = new Set(rules.flatMap((rule) => (rule.for && rule.scope !== "session" ? rule.id : [])));
  const pasted = pastedIn(material);
  const relevance = await relevanceOf(runtime, query, material, [...rules, ...plan.notes, ...pasted]);
  const ranked = (lines: readonly Ranked[]) => byValuePerToken(lines, countTokens);
  const goals = goalLines(shownGoals(material.goals, tierSizes(runtime, config.settings).core), material);
  const pinned = ruleLines(rules, material, relevance, findOverrides(rules));
  const latest = latestLines(material, countTokens);
  const remarks = remarkLines(material, relevance, latest.at(-1)?.text ?? "");
  const facts = [
    factLines("plan", plan.lines),
    factLines("dead_end", material.deadEnds),
    factLines("done", [...material.done, ...plan.done]),
  ];
  const offers: Offer[] = [
    { lines: goals.slice(0, 1), share: 0.5 },
    { lines: ranked(pinned.filter(({ scope }) => scope === "session")) },
    { lines: standing ? [] : latest, share: 0.15 },
    { lines: ranked(pinned.filter(({ scope, id }) => scope !== "session" && !forFiles.has(id))) },
    { lines: ranked(pinned.filter(({ id }) => forFiles.has(id))), share: 0.4 },
    { lines: goals.slice(0, 1) },
    { lines: goals.slice(1).slice(-1), share: 0.2 },
    ...facts.map((lines) => ({ lines, share: 0.2 })),
    { lines: ranked([...noteLines(plan.notes, relevance, query !== undefined), ...remarks]) },
    { lines: standing ? [] : latest },
    { lines: goals },
    { lines: ranked(pinned.filter(({ id }) => forFiles.has(id))) },
    { lines: rulesOnly ? [] : await handOffLines(scope, material) },
    { lines: pastedLines(pasted, relevance) },
    { lines: earlierLines(material, all, relevance).sort((a, b) => b.value - a.value), most: EARLIER_TOKENS },
    ...facts.map((lines) => ({ lines })),
  ];
  const totals = {
    rules: rules.length + material.unreadRules,
    remarks: material.remarkCount,
    notes: plan.notes.length,
  };
  return render(
    offers,
    { session: ref.session, totals, budget: asked ?? config.settings.budget ?? BRIEF_BUDGET },
    countTokens,
  );
}
