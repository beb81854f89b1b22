// Which words of a message set a goal, if any do.
import type { Statement } from "@cc/intent";
import { meaningOf, says } from "@cc/intent/relate";
import { isPinned, SURELY_OWN } from "./policy.js";

/** Characters. A goal takes in the rest of its sentence up to here. */
const LONGEST = 300;
/** Log-odds that a prompt starts new work, fitted to real conversations. */
const ODDS = { base: -6.3, size: 0.7, novelty: 1.4, wish: 1, builds: 0.8, fresh: 1, change: 0.4, leansBack: -1.1 };
/** How likely new work must be. A goal that was just set is harder to displace. */
const needed = (turns: number) => Math.max(0.25, 0.5 * 0.965 ** turns);

/** The goal in force, as far as a new one must be told from a follow-up to it. */
export interface Present {
  /** Turns since it was set. */
  age: number;
  /** What the user has said lately, the goal included. */
  recent: () => Promise<string>;
}

const termsOf = ({ text }: Statement) => meaningOf(text).terms;
const size = ({ text }: Statement) => meaningOf(text).terms.length + meaningOf(text).values.length;
const isFree = (it: Statement) => it.own > SURELY_OWN && !isPinned(it) && !says(it.text, "accept");

/** How well a statement names a piece of work. */
const fitness = (it: Statement) =>
  [it.kind === "goal", /goal|request/.test(it.kind), says(it.text, "builds"), size(it) >= 3].filter(Boolean).length;

/** The words that state a piece of work: the best statement, with its neighbours in the sentence. */
function workIn(message: string, statements: readonly Statement[], kinds: RegExp): Statement | undefined {
  const names = (it: Statement) => size(it) >= (says(it.text, "builds") ? 1 : 2) && !says(it.text, "chore");
  const [best] = statements
    .filter((it) => isFree(it) && kinds.test(it.kind) && names(it) && !(it.kind === "fact" && it.sure))
    .sort((a, b) => fitness(b) - fitness(a));
  if (!best) return undefined;
  let { start, end } = best;
  const at = statements.indexOf(best);
  const joins = (it: Statement) =>
    it.sentence === best.sentence &&
    isFree(it) &&
    it.lasting < 0.3 &&
    Math.max(end, it.end) - Math.min(start, it.start) <= LONGEST;
  for (const next of statements.slice(at + 1)) {
    if (!joins(next)) break;
    end = next.end;
  }
  for (const before of statements.slice(0, at).reverse()) {
    if (!joins(before) || says(before.text, "newWork")) break;
    start = before.start;
  }
  return { ...best, start, end, text: message.slice(start, end) };
}

async function startsWork(statements: readonly Statement[], { age, recent }: Present): Promise<boolean> {
  const terms = [...new Set(statements.flatMap(termsOf))].slice(0, 60);
  const cues = (["wish", "builds", "fresh", "change"] as const).filter((cue) =>
    statements.some(({ text }) => says(text, cue)),
  );
  const odds =
    ODDS.base +
    ODDS.size * Math.log(1 + 1.3 * terms.length) +
    cues.reduce((sum, cue) => sum + ODDS[cue], 0) +
    (says(statements[0]?.text ?? "", "leansBack") ? ODDS.leansBack : 0);
  const enough = (novelty: number) => 1 / (1 + Math.exp(-odds - ODDS.novelty * novelty)) > needed(age);
  const stated = terms.length >= 3 && statements.some(({ kind, sure }) => kind === "goal" && sure);
  if (!stated && !enough(1)) return false;
  const known = (await recent()).toLowerCase();
  const novel = terms.filter((term) => !known.includes(term.slice(0, 5))).length;
  return enough(novel / (terms.length + 1)) || (stated && terms.length - novel < 2);
}

/** Any piece of work is a conversation's first goal. A later one must be announced, or read as new work. */
export async function findGoal(message: string, all: readonly Statement[], present?: Present) {
  const statements = all.slice(0, 40);
  const anyKind = /goal|request|question|remark|fact/;
  if (!present) {
    const longer = statements.reduce((sum, it) => sum + size(it), 0) >= 5;
    return workIn(message, statements, longer ? anyKind : /goal|request/);
  }
  const turns = statements.findIndex(({ end }, at) =>
    says(message.slice(statements[at - 1]?.end ?? 0, end + 1).trim(), "newWork"),
  );
  if (turns >= 0) return workIn(message, statements.slice(turns), /goal|request|rule/);
  return (await startsWork(statements.filter(isFree), present)) ? workIn(message, statements, anyKind) : undefined;
}
