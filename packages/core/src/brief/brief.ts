import { BRIEF } from "../arguments.js";
import { admitText } from "../observe/check-message.js";
import { shownGoals, tierSizes } from "../read-tiers.js";
import { currentText } from "../rules/entry-text.js";
import { combineRules } from "../rules/list-rules.js";
import type { Runtime, SessionScope } from "../runtime.js";
import type { Brief, BriefOptions } from "../types.js";
import { checkArguments } from "../validate.js";
import { gather, type Material, MOST_COUNTED } from "./gather.js";
import type { Line } from "./lines.js";
import {
  byValuePerToken,
  factLines,
  goalLines,
  noteLines,
  type Relevance,
  remarkLines,
  ruleLines,
} from "./rank-lines.js";
import { footer, header, inOrder, lastConversation, renderBody } from "./render.js";
import { type Offer, selectLines } from "./select-lines.js";

export const BRIEF_BUDGET = 1200;
const LONGEST_QUERY = 2000;
const NO_PLAN = { lines: [], done: [], notes: [] };

async function relevanceOf(
  runtime: Runtime,
  query: string | undefined,
  material: Material,
  others: string[],
): Promise<Relevance> {
  if (!query || !material.corpus) return () => 0;
  const texts = [...new Set([...others, ...material.remarks.map(currentText), ...material.questions.values()])];
  const scores = await (await import("../recall/relevance.js")).relevanceTo(runtime, query, texts, material.corpus);
  const byText = new Map(texts.map((text, at) => [text, scores[at] ?? 0]));
  return (text) => byText.get(text) ?? 0;
}

interface Frame {
  session: string;
  notice?: string;
  totals: Brief["omitted"];
}

/** Chooses lines and prints them. A caller's counter need not add up line by line, so the whole is counted again. */
function compose(offers: readonly Offer[], frame: Frame, budget: number, countTokens: Runtime["countTokens"]): Brief {
  const { session, totals, notice = "" } = frame;
  function print(lines: readonly Line[], extras: boolean): Brief {
    const left = (kind: Line["kind"], total: number) =>
      Math.min(MOST_COUNTED, total - lines.filter((line) => line.kind === kind).length);
    const omitted = {
      rules: left("rule", totals.rules),
      remarks: left("remark", totals.remarks),
      notes: left("note", totals.notes),
    };
    const body = [...renderBody(lines), ...(extras ? [notice, footer(omitted)] : [])].filter(Boolean);
    const text =
      lines.length > 0 || (extras && (notice || omitted.rules > 0)) ? [header(session), ...body].join("\n") : "";
    const items = inOrder(lines).map(({ kind, id, text }) => ({ kind, id, text }));
    return { text, tokens: text ? countTokens(text) : 0, items, omitted };
  }

  // In a very small budget, a goal or a rule is worth more than the word on what was left out.
  for (const extras of [true, false]) {
    const fixed = [header(session), ...(extras ? [notice, footer(totals)] : [])].filter(Boolean);
    const lines = selectLines(offers, budget - countTokens(fixed.join("\n")), countTokens);
    let brief = print(lines, extras);
    while (brief.tokens > budget && lines.pop()) brief = print(lines, extras);
    const tooTight = extras && lines.length === 0 && offers.some((offer) => offer.lines.length > 0) && budget < 100;
    if (brief.tokens <= budget && !tooTight) return brief;
  }
  return print([], false);
}

export async function brief({ runtime, ref }: SessionScope, options: BriefOptions = {}): Promise<Brief> {
  const { rulesOnly = false, budget: asked, query: words } = checkArguments("The options", options, BRIEF);
  const query = words && admitText("query", words).slice(0, LONGEST_QUERY);
  const config = await runtime.project.readConfig();
  const plan = rulesOnly ? NO_PLAN : await (await import("../plan/describe-plan.js")).describePlan(runtime);
  const material = await runtime.store.read(ref, (stored) => gather(stored, query, rulesOnly));

  const rules = combineRules(config.rules, material.rules);
  const relevance = await relevanceOf(
    runtime,
    query,
    material,
    [...rules, ...plan.notes].map(({ text }) => text),
  );
  const ranked = (lines: Parameters<typeof byValuePerToken>[0]) => byValuePerToken(lines, runtime.countTokens);
  const goals = goalLines(shownGoals(material.goals, (await tierSizes(runtime)).core));
  const pinned = ranked(ruleLines(rules, material.rules, relevance));
  const rest = ranked([...noteLines(plan.notes, relevance, query !== undefined), ...remarkLines(material, relevance)]);
  const facts = [
    factLines("plan", plan.lines),
    factLines("dead_end", material.deadEnds),
    factLines("done", [...material.done, ...plan.done]),
  ];
  const budget = asked ?? config.settings.budget ?? BRIEF_BUDGET;
  // When the rules cannot all fit anyway, the last of them are worth less than the best of the rest.
  const crowded = pinned.reduce((sum, { printed }) => sum + runtime.countTokens(printed), 0) > budget;
  const offers: Offer[] = [
    { lines: goals.slice(0, 1) },
    ...(crowded ? [{ lines: rest.filter(({ value }) => value >= (query ? 1.5 : 0.8)), share: 0.3 }] : []),
    { lines: pinned },
    { lines: goals.slice(1).reverse(), share: 0.2 },
    ...facts.map((lines) => ({ lines, share: 0.2 })),
    { lines: rest },
    ...facts.map((lines) => ({ lines })),
  ];
  const { previous, remarkCount } = material;
  const frame = {
    session: ref.session,
    notice: previous && previous.rules > 0 ? lastConversation(previous) : undefined,
    totals: { rules: rules.length, remarks: remarkCount, notes: plan.notes.length },
  };
  return compose(offers, frame, budget, runtime.countTokens);
}
