// The one policy by which words change rules. It reads nothing and writes nothing.
import type { Statement } from "@cc/intent";
import { meaningOf, type Relation, relate, says } from "@cc/intent/relate";

/** A statement, with the words that lead up to it, such as "Change of plan." */
export interface Said
  extends Pick<Statement, "text" | "kind" | "sure" | "lasting">,
    Partial<Pick<Statement, "own" | "revises">> {
  lead?: string;
}

/** Earlier words that a statement may touch. */
export interface Target {
  text: string;
  /** How much it takes to retire it, least first. */
  standing: "remark" | "session" | "personal" | "guarded";
  /** It is the last thing that the user said. */
  justSaid?: boolean;
}

/** `doubt`: it may be a replacement, and both stay. */
export type Effect = "repeat" | "replace" | "withdraw" | "doubt";

/** Words that may well be pasted set and retire nothing. */
export const SURELY_OWN = 0.7;

export const isPinned = ({ kind, sure }: Said) => sure && (kind === "rule" || kind === "temporary");
const isRuleLike = (said: Said) => (said.sure && said.kind === "rule") || said.lasting >= 0.5;
const takesBack = ({ text, kind, sure }: Said) =>
  says(text, "lift") || (kind === "withdrawal" && sure && !says(text, "permit"));
const lifts = (said: Said) => takesBack(said) || says(said.text, "permit");

/** From here on the model's view that words change something counts as words of change, within one conversation. */
const SURELY_REVISES = 0.5;
/** The share of words that two statements must have in common, where each also names things of its own. */
const LEAST_OVERLAP = { plainWords: 0.25, session: 0.4, wide: 0.66 };

/** A question, a request for work, and an exception or a limit for now retire nothing. */
export function mayRetire(said: Said): boolean {
  const { text, kind, own = 1 } = said;
  if (own <= SURELY_OWN) return false;
  if (kind === "question" || /[?？]\s*$/.test(text) || says(text, "once") || says(text, "exception")) return false;
  if (!isPinned(said) && says(text, "commission")) return false;
  if (kind === "temporary" && said.sure) return false;
  if (isRuleLike(said) || lifts(said) || kind === "withdrawal") return true;
  if (kind === "request" || kind === "goal") return says(text, "sets") || /\binstead\W*$/i.test(text);
  return !says(text, "reports");
}

/** What a statement takes back all at once: every rule, or the work as well. */
export function resets({ text, own = 1 }: Said): "rules" | "all" | undefined {
  if (own <= SURELY_OWN || /[?？]\s*$/.test(text) || says(text, "exception")) return undefined;
  return says(text, "dropRules") ? "rules" : says(text, "dropAll") ? "all" : undefined;
}

/** "Scratch that": it lifts something, and does not say what. */
export function pointsBack({ text }: Said): boolean {
  const [first = ""] = text.split(/(?<=\S{3}.{3,})[,;:、，。]/);
  return [first, text].some(
    (words) => says(words, "lift") && meaningOf(words).terms.length + meaningOf(words).values.length === 0,
  );
}

function withdrawal(said: Said, target: Target, { subject, overlap, partial }: Relation): Effect | undefined {
  const { text, kind } = said;
  if (subject === "other" || subject === "narrower") return undefined;
  // Leave lifts a ban, and changes nothing about a duty.
  const ban = meaningOf(target.text).negative || /\bonly\b|だけ|のみ|只/i.test(target.text);
  if (!takesBack(said) && (!ban || meaningOf(text).negative)) return undefined;
  const narrow = kind === "withdrawal" ? "plainWords" : "session";
  const plain = subject !== "shared" || overlap >= LEAST_OVERLAP[target.standing === "session" ? narrow : "wide"];
  return plain && !partial ? "withdraw" : "doubt";
}

function replacement(said: Said, target: Target, relation: Relation): Effect | undefined {
  const { subject, clash, overlap, otherVerb, partial } = relation;
  const words = `${said.lead ?? ""}${said.text}`;
  const wide = target.standing === "personal" || target.standing === "guarded";
  const revises = (said.revises ?? 0) >= SURELY_REVISES && !wide;
  const plain = says(words, "plainChange") || clash === "rejects" || revises;
  // "Make it 60" leaves out the subject, which is then the one just spoken of.
  const bare = meaningOf(said.text).terms.length <= (clash === "choice" ? 1 : 0);
  const follows = target.justSaid && !wide && plain && bare && (clash === "value" || clash === "choice");
  if (follows) return partial ? "doubt" : "replace";
  if (!clash || subject === "other" || (says(words, "addition") && !plain)) return undefined;
  if (subject === "narrower") return plain && clash !== "opposite" ? "doubt" : undefined;

  // Only an instruction turns another one round. Anything else reports a breach, or asks for one.
  const instructs = isRuleLike(said) || says(said.text, "sets") || said.kind === "withdrawal";
  if (clash === "opposite" && !instructs) return undefined;
  const close = subject !== "shared" || overlap >= LEAST_OVERLAP[wide ? "wide" : revises ? "plainWords" : "session"];
  const marked = says(words, "change") && clash !== "choice" && !otherVerb && instructs;
  const sameProperty =
    clash !== "choice" &&
    (subject === "same" || (subject === "named" && !wide && clash === "value" && overlap >= 0.6)) &&
    (isRuleLike(said) || (target.standing === "remark" && clash === "value"));
  if (!close || !(plain || marked || sameProperty)) return plain || subject === "same" ? "doubt" : undefined;
  return partial || target.standing === "guarded" ? "doubt" : "replace";
}

/** What a statement would do to earlier words, if they were the only ones. */
export function effectOn(said: Said, target: Target): Effect | undefined {
  const relation = relate(said.text, target.text);
  const lifting = lifts(said) && relation.clash !== "value" && relation.clash !== "rejects";
  if (relation.repeats && (!lifting || lifts({ ...said, text: target.text }))) return "repeat";
  if (!mayRetire(said)) return undefined;
  return lifting ? withdrawal(said, target, relation) : replacement(said, target, relation);
}

export interface Decision<T> {
  repeats: T[];
  /** At most one rule, with its other wordings and the remarks that say the same. */
  retires: T[];
  effect?: "replace" | "withdraw";
  /** A rule that it may touch. Both stay. */
  doubt?: T;
}

/** One statement retires at most one rule: the one that it fits clearly best. */
export function decide<T extends Target>(said: Said, targets: readonly T[]): Decision<T> {
  const judged = targets
    .map((target) => ({ target, effect: effectOn(said, target) }))
    .filter(({ effect }) => effect)
    .map((it) => ({ ...it, fit: relate(said.text, it.target.text).overlap + (it.target.justSaid ? 0.2 : 0) }))
    .sort((a, b) => b.fit - a.fit);
  const having = (...effects: Effect[]) => judged.filter(({ effect }) => effect && effects.includes(effect));
  const isRule = ({ target }: { target: T }) => target.standing !== "remark";
  const repeats = having("repeat").map(({ target }) => target);
  const touched = having("replace", "withdraw");
  const best = touched.find(isRule) ?? touched[0];
  const doubt = having("doubt").find(isRule)?.target;
  // A reminder of a rule in force retires nothing.
  if (!best || having("repeat").some(isRule)) return { repeats, retires: [], doubt };

  const twin = ({ text }: T) => relate(text, best.target.text).repeats || relate(best.target.text, text).repeats;
  const rival = touched.find((it) => isRule(it) && !twin(it.target) && it.fit > best.fit - 0.1);
  if (rival) return { repeats, retires: [], doubt: best.target };
  const retires = touched.filter((it) => twin(it.target) || (!isRule(it) && it.fit >= best.fit - 0.1));
  return { repeats, retires: retires.map(({ target }) => target), effect: best.effect as Decision<T>["effect"] };
}

/**
 * Whether the user's words bear out a change that an agent asks for. The agent has read the whole conversation, so
 * less is asked than of the offline judge, but the words must speak of that rule and of a change.
 */
export function backs(quote: string, target: Target, change: "withdraw" | "replace" | "restore"): boolean {
  const said: Said = { text: quote, kind: "rule", sure: true, lasting: 1 };
  if (/[?？]\s*$/.test(quote) || says(quote, "once")) return false;
  const { subject, clash, repeats } = relate(quote, target.text);
  const speaksOfIt = subject !== "other" || repeats;
  if (change === "restore") return speaksOfIt && !lifts(said);
  if (target.standing !== "personal" && resets(said)) return true;
  if (pointsBack(said)) return target.justSaid === true;
  if (change === "withdraw") return (effectOn(said, target) ?? "repeat") !== "repeat";
  const changes = says(quote, "plainChange") || says(quote, "change");
  if (target.standing === "personal") return speaksOfIt && (clash !== undefined || changes);
  return (speaksOfIt && (clash !== undefined || changes)) || (clash !== undefined && changes);
}

/** Prompts after which a hold lapses, unless it names its own end. */
export const HOLD_PROMPTS = 3;

/** Whether a message ends a hold that was set `prompts` prompts ago. */
export function endsHold(hold: string, statements: readonly Said[], prompts: number): boolean {
  const open = !says(hold, "ownEnd");
  if (open && prompts >= HOLD_PROMPTS) return true;
  return statements.some(({ text, kind }) => {
    if (!/request|goal|proceed|withdrawal/.test(kind) || says(text, "inspect") || meaningOf(text).negative)
      return false;
    const { terms } = meaningOf(hold);
    const needsIt = meaningOf(text).terms.some((term) => terms.includes(term)) && meaningOf(hold).negative;
    const goAhead = says(text, "goAhead") || (open && kind === "proceed");
    return needsIt || (says(hold, "holdsAll") && (open || goAhead)) || (open && goAhead);
  });
}
