import { FOREIGN_ALWAYS } from "../languages/other/judge.js";
import { hasCue } from "../model/cues.js";
import { clauseFeatures } from "../model/features.js";
import { KINDS, type Model } from "../model/model.js";
import { score, sigmoid, softmax } from "../model/weight-table.js";
import { meaningOf } from "../relate/meaning.js";
import { says } from "../relate/says.js";
import type { Statement } from "../types.js";
import type { Clause } from "./find-clauses.js";
import { isForeign } from "./is-foreign.js";
import { onlyAnnounces, type RuleForm, ruleForm } from "./rule-form.js";

/** A rule is sure when wording and model agree. The plainer its form, the less the model has to add. */
const RULE_ABOVE: Record<RuleForm, number> = {
  standing: 0.15,
  absolute: 0.25,
  order: 0.12,
  convention: 0.5,
  longOrder: 0.8,
  bare: 0.96,
  none: 1,
};
const SURE_ABOVE = 0.65;
/** A goal shades into a request, and ordinary messages seldom pass for one. */
const SURE_OF_GOAL_ABOVE = 0.5;
/** Nothing is sure of words that may well be pasted. */
const OWN_ABOVE = 0.7;
/**
 * The least worth of a sure rule, the worth of a sentence in another language with and without a word such as "never", and from which
 * an order may be a rule after all.
 */
const WORTH = { sure: 0.4, foreignRule: 0.4, foreign: 0.15, order: 0.18 };

const FRAGMENT = 24;

const round = (value: number) => Math.round(value * 1000) / 1000;

/** A ban on all work cannot be meant to last. */
const isHold = (text: string, form: RuleForm) => /order/i.test(form) && says(text, "holdsAll");

/** A heading, a lead-in or a word or two means nothing to someone who reads it later. */
function standsAlone(text: string, kind: Statement["kind"]): boolean {
  if (/^#+ |[:：]\W{0,2}$/.test(text.length > 400 ? "" : text) || onlyAnnounces(text)) return false;
  if (text.length > FRAGMENT) return true;
  const { terms, values } = meaningOf(text);
  return values.length > 0 || terms.filter((term) => !/^[ぁ-んー]+$/.test(term)).length >= (kind === "rule" ? 1 : 2);
}

export function judgeClause(clause: Clause, model: Model): Statement {
  const { text, start, end, sentence, reading, asked, own } = clause;
  const features = clauseFeatures(clause);
  const scores = score(model.clauses, features);
  const odds = softmax(scores.slice(0, KINDS.length));
  const oddsOf = (name: Statement["kind"]) => odds[KINDS.indexOf(name)] ?? 0;
  const foreign = isForeign(text.slice(0, 600), reading);
  const legible = !foreign && own > OWN_ABOVE;
  const form = oddsOf("rule") + oddsOf("temporary") > RULE_ABOVE.order ? ruleForm(clause) : "none";
  const hold = isHold(text, form);
  const once = oddsOf("rule") > RULE_ABOVE.order && form !== "standing" && says(text, "commission");
  const pinned = legible && !hold && !once && oddsOf("rule") > RULE_ABOVE[form] && oddsOf("temporary") < 0.5;
  const likeliest = KINDS[odds.indexOf(Math.max(...odds))] ?? "remark";
  const kind = hold ? "temporary" : pinned ? "rule" : once && likeliest === "rule" ? "request" : likeliest;
  const likely = kind !== "rule" && oddsOf(kind) > (kind === "goal" ? SURE_OF_GOAL_ABOVE : SURE_ABOVE);
  const unread = !foreign || asked ? 0 : FOREIGN_ALWAYS.test(text) ? WORTH.foreignRule : WORTH.foreign;
  const worded = (["absolute", "order", "convention"] as const).some((cue) => hasCue(cue, text));
  // The table of worth leads. The kinds and the wording see some rules that it misses.
  const worths = score(model.worth, features)
    .map(sigmoid)
    .map((it) => Math.max(0.85 * it + 0.15 * oddsOf("rule") + (worded ? 0.12 * (1 - it) : 0), unread));
  // What is plainly asked for now will soon have been done.
  const passing = !foreign && likely && (worths[0] ?? 0) < WORTH.order && /request|question|proceed/.test(kind);
  const chat = foreign ? 0 : oddsOf("remark") ** 2;
  const discount = own ** 3 * (once || passing ? 0.4 : 1) * (1 - 0.5 * chat) * (standsAlone(text, kind) ? 1 : 0.2);
  const [lasting = 0, salience = 0] = worths.map((it) =>
    round(pinned ? WORTH.sure + (1 - WORTH.sure) * it : it * discount),
  );
  return {
    text,
    start,
    end,
    sentence,
    own: round(own),
    kind,
    sure: pinned || (legible && (hold || likely)),
    lasting,
    salience,
    revises: round(Math.max(sigmoid(scores[KINDS.length]), oddsOf("withdrawal"))),
    permanent: pinned && (sigmoid(scores[KINDS.length + 1]) > 0.5 || hasCue("forGood", text)),
  };
}
