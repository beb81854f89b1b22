// Applies the policy to one message: finds what each statement may touch, asks what follows, and writes that down.
import type { Entry, EntryDetails, SessionWriter, Turn } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { meaningOf, relate, says } from "@cc/intent/relate";
import { type CorpusCounts, rankKeywords } from "@cc/tfidf/internal";
import { KEYWORDS } from "../observe/analyze.js";
import type { PreparedMessage } from "../observe/prepare-message.js";
import { REDACTED } from "../observe/redact.js";
import { Ledger } from "../rules/ledger.js";
import { retire, setGoal, standingOf } from "../rules/retire.js";
import type { Runtime } from "../runtime.js";
import type { Observation } from "../types.js";
import type { Candidates } from "./candidates.js";
import { findGoal } from "./find-goal.js";
import { decide, endsHold, HOLD_PROMPTS, isPinned, mayRetire, pointsBack, resets, type Said } from "./policy.js";

export interface Reconciling extends Omit<PreparedMessage, "turn"> {
  runtime: Runtime;
  stored: SessionWriter;
  candidates: Candidates;
  turn: Turn;
  corpus: CorpusCounts;
}

/** From this score of `lasting` on, a statement is a suggestion. One that reads as an order or as talk needs more. */
const SUGGESTED = 0.09;
/** From this one on, it is worth a second judge's tokens. */
const WORTH_ASKING = 0.6;
const CHANGES = ["plainChange", "lift", "permit"] as const;
const SHORT_ANSWER = 24;
const RECENT_TURNS = 6;
/** Beyond this many, a message's statements are stored without being compared with earlier ones. */
const MOST_COMPARED = 60;

async function endHolds({ stored, candidates, classification }: Reconciling, ledger: Ledger): Promise<void> {
  const holds = await candidates.holds();
  const prompts = holds.length > 0 ? await stored.turns({ last: HOLD_PROMPTS, role: "user" }) : [];
  for (const hold of holds) {
    const since = prompts.filter(({ turn }) => turn > (hold.source?.turn ?? 0)).length;
    if (endsHold(hold.text, classification.statements, since)) await ledger.change(hold, "fulfilled");
  }
}

/** How a statement leans on the agent's last answer, if it does. */
async function leaning({ stored, turn }: Reconciling, { text, kind }: Statement): Promise<EntryDetails> {
  const short = turn.text.length <= SHORT_ANSWER && kind !== "question" && kind !== "proceed";
  const refers = says(text, "refers");
  const [before] = turn.turn > 0 && (short || refers) ? await stored.turns({ addresses: [turn.address - 1] }) : [];
  if (before?.role !== "assistant") return {};
  return refers ? { refers } : /[?？]|か。?\s*$/.test(before.text.slice(-200)) ? { answer: true } : {};
}

/** The last thing that the user said, in this message or the one before. */
async function lastSaid({ stored, candidates, turn }: Reconciling): Promise<Entry | undefined> {
  const [last] = await candidates.own();
  if (!last?.source || last.source.turn >= turn.turn - 2) return last?.source ? last : undefined;
  const [, before] = await stored.turns({ last: 2, role: "user" });
  return before?.turn === last.source.turn ? last : undefined;
}

async function goalIn({ candidates, turn, customGoal }: Reconciling, statements: readonly Statement[]) {
  if (customGoal) return statements.find((it) => !isPinned(it)) ?? statements[0];
  const [goal] = await candidates.goals();
  async function recent() {
    const said = (await candidates.own()).filter(({ source }) => source && source.turn >= turn.turn - RECENT_TURNS);
    return [goal, ...said].map((entry) => entry?.text).join("\n");
  }
  return findGoal(turn.text, statements, goal && { age: turn.turn - (goal.source?.turn ?? turn.turn), recent });
}

/** Turns a stored message's statements into entries, and changes the earlier ones that they bear on. */
export async function reconcile(message: Reconciling): Promise<Pick<Observation, "changes" | "unsure">> {
  const { runtime, stored, candidates, turn, corpus, classification } = message;
  const { statements, intents } = classification;
  if (turn.role !== "user") return { changes: [], unsure: [] };
  const lasts = statements.some((it) => it.lasting >= SUGGESTED || isPinned(it));
  const projectRules = lasts ? (await runtime.project.readConfig()).rules : [];
  const cause = { origin: "user", judge: "offline", at: turn.at, address: turn.address } as const;
  const ledger = new Ledger(stored, cause, projectRules);
  const unsure = new Set<string>();
  // One statement stands for a refining message in the evolving tier, unless the message yields a rule.
  const refines = message.tier === "evolving" && !statements.some(isPinned);
  const refinement = refines && statements.toSorted((a, b) => b.salience - a.salience)[0];
  const listing = (text: string) => ({ intents, keywords: rankKeywords(text, corpus, KEYWORDS) });

  async function keep(statement: Statement, rule: boolean, links: EntryDetails = {}, personal = statement.permanent) {
    const { text, salience, kind } = statement;
    const temporary = kind === "temporary";
    const dated = says(text, "dated");
    const lasting = rule ? Math.max(statement.lasting, 0.5) : statement.lasting;
    const suggested =
      lasting >= SUGGESTED * (kind === "rule" || kind === "fact" ? 1 : 1.4) &&
      !temporary &&
      !dated &&
      // What is left of words that handed over a secret is of no use to a later conversation.
      (rule || !text.includes(REDACTED)) &&
      !links.repeatOf &&
      !links.echoes;
    const listed = rule || (refinement && statement.start === refinement.start);
    const details = {
      ...links,
      ...(temporary && { temporary }),
      ...(!rule && { statement: kind }),
      ...(await leaning(message, statement)),
      ...(listed && listing(text)),
    };
    if (!rule && lasting >= WORTH_ASKING && !links.repeatOf) unsure.add(text);
    const draft = {
      text,
      salience,
      details,
      lasting: suggested ? lasting : 0,
      tier: listed ? "evolving" : "turn",
    } as const;
    const forGood = rule && personal && !temporary && !dated;
    return candidates.add(await ledger.add({ ...draft, kind: rule ? "rule" : "remark" }, { personal: forGood }));
  }

  /** Takes back all that this conversation has set, or only the last thing said. Returns whether it did. */
  async function takeBack(statement: Statement): Promise<boolean> {
    const reach = resets(statement);
    const last = !reach && mayRetire(statement) && pointsBack(statement) && (await lastSaid(message));
    const going = (reach ? await candidates.own() : last && !last.details.guard ? [last] : []).filter(
      ({ kind, scope, details }) =>
        !reach || (scope === "session" && !details.guard && (kind !== "goal" || reach === "all")),
    );
    for (const entry of going.reverse())
      await retire({ stored, ledger }, entry, "withdrawn", { quote: statement.text });
    return going.length > 0;
  }

  async function weigh(said: Said) {
    const { text } = said;
    const last = says(`${said.lead}${text}`, "plainChange") ? await lastSaid(message) : undefined;
    const near = new Set([...(last && last.kind !== "goal" ? [last] : []), ...(await candidates.near(text))]);
    // Two statements of one message stand side by side, unless the second corrects the first.
    const earlier = [...near].filter((entry) => entry === last || entry.source?.address !== turn.address);
    const targets = earlier.map((entry) => ({
      entry,
      text: entry.text,
      standing: candidates.holdsHere(entry) ? standingOf(entry) : ("remark" as const),
      justSaid: entry === last,
    }));
    return decide(said, targets);
  }

  async function compare(statement: Statement, said: Said): Promise<void> {
    const { text } = statement;
    const { repeats, retires, effect, doubt } = await weigh(said);
    const sources = repeats.map(({ entry }) => entry).filter(({ origin }) => origin === "user");
    const rule = sources.find((it) => it.kind === "rule" && candidates.holdsHere(it) && !it.details.temporary);
    const inForce = rule ?? projectRules.find((it) => relate(text, it.text).repeats);
    const own = sources.find((it) => it.kind === "remark" && it.session === turn.session);
    const suggestion = sources.find((it) => it.lasting > 0 || it.verdict);
    const repeated = rule ?? (inForce ? undefined : suggestion);
    if (repeated) await ledger.change(repeated, "repeated", { quote: text });
    if (rule?.scope === "session" && statement.permanent) await ledger.change(rule, "kept", { quote: text });

    const heirOf = retires.find(({ standing, entry }) => standing !== "remark" && !entry.details.temporary);
    const pinned = !inForce && (isPinned(statement) || (effect === "replace" && heirOf !== undefined));
    const again = inForce ?? (pinned ? undefined : own);
    const links = {
      ...(again && { repeatOf: again.id }),
      ...(suggestion && !again && { echoes: suggestion.id }),
      ...(doubt && (pinned || !(effect || inForce)) && { mayReplace: doubt.entry.id }),
    };
    if (doubt && !effect && !inForce) unsure.add(text);
    // A new value matters as much as the one whose place it takes.
    const inherit = (score: "salience" | "lasting") =>
      Math.max(statement[score], ...retires.map(({ entry }) => entry[score]));
    const salience = Math.max(inherit("salience"), doubt?.entry.salience ?? 0);
    const heir = { ...statement, salience, lasting: inherit("lasting") };
    const personal = statement.permanent || heirOf?.standing === "personal";
    const by = effect === "withdraw" ? undefined : await keep(heir, pinned, links, personal);
    if (effect === "withdraw") await spend(statement);
    for (const { entry } of retires) {
      if (!candidates.holdsHere(entry)) await ledger.change(entry, "passed", { quote: text });
      else await retire({ stored, ledger }, entry, by ? "replaced" : "withdrawn", { quote: text, by });
    }
  }

  /** Words that only took something back. They are no request, and no brief shows them. */
  const spend = ({ text }: Statement) =>
    ledger.add({ kind: "remark", text, salience: 0, details: { statement: "spent" } });

  await endHolds(message, ledger);
  let goal: Statement | undefined;
  let compared = 0;
  for (const [at, statement] of statements.entries()) {
    const { text, kind, start } = statement;
    const changing = kind === "withdrawal" || CHANGES.some((cue) => says(text, cue));
    const tookBack = (changing || resets(statement)) && (await takeBack(statement));
    if (at === 0 || tookBack) {
      goal = await goalIn(message, statements.slice(tookBack ? at + 1 : 0));
      // A new value for something said earlier is no new piece of work.
      if (goal && says(goal.text, "plainChange") && (await weigh(goal)).effect) goal = undefined;
    }
    if (tookBack && !isPinned(statement) && (resets(statement) || meaningOf(text).terms.length === 0))
      await spend(statement);
    else if (goal && start >= goal.start && start < goal.end) {
      if (start > goal.start) continue;
      const draft = { kind: "goal", text: goal.text, details: listing(goal.text) } as const;
      const goals = await candidates.goals();
      candidates.add(await setGoal({ stored, ledger }, draft, goals, says(turn.text.slice(0, start), "accept")));
    } else {
      const { lasting, revises } = statement;
      const sets = says(text, "change") && says(text, "sets");
      const weighty =
        changing || sets || isPinned(statement) || Math.max(lasting, revises) >= SUGGESTED || kind === "fact";
      const before = statements[at - 1];
      const from = before && meaningOf(before.text).terms.length <= 1 ? before.start : (before?.end ?? 0);
      const lead = turn.text.slice(Math.max(from, start - 60), start);
      if (weighty && compared++ < MOST_COMPARED) await compare(statement, { ...statement, lead });
      else await keep(statement, isPinned(statement));
    }
  }
  return { changes: ledger.changes, unsure: [...unsure] };
}
