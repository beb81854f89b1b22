import type { Entry, SessionWriter, Turn } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { type CorpusCounts, rankKeywords } from "@cc/tfidf/internal";
import { KEYWORDS } from "../observe/analyze.js";
import type { PreparedMessage } from "../observe/prepare-message.js";
import { Ledger } from "../rules/ledger.js";
import type { Runtime } from "../runtime.js";
import type { Observation } from "../types.js";
import { Candidates } from "./candidates.js";
import { CUES } from "./cues.js";
import type { Extra, MessageScene, Reading } from "./reconcile.js";
import { endTemporaries } from "./temporary.js";

export interface Capture extends Omit<PreparedMessage, "turn"> {
  runtime: Runtime;
  stored: SessionWriter;
  turn: Turn;
  corpus: CorpusCounts;
}

/** From this score on, a statement that is not pinned is worth asking the agent about. */
const DOUBTFUL = 0.35;
/** An opening task counts as the goal this early in a conversation, in turns. */
const OPENING = 6;
const SHORT_ANSWER = 60;
/** Beyond this many, a message's statements are stored without being compared with earlier ones. */
const MOST_RECONCILED = 60;

export const isPinned = ({ kind, sure }: Statement) => sure && (kind === "rule" || kind === "temporary");

/** The statement that becomes a goal, if any. A conversation's first goal needs less proof than a later one. */
async function findGoal({ classification, stored, turn, customGoal }: Capture): Promise<Statement | undefined> {
  const { statements, intents } = classification;
  const free = statements.filter((statement) => !isPinned(statement));
  const sure = free.find((statement) => statement.kind === "goal" && statement.sure);
  if (sure || customGoal) return sure ?? free[0] ?? statements[0];
  const likely = free.find(({ kind }) => kind === "goal");
  const opening = turn.turn < OPENING && intents[0] === "PROBLEM_DEFINITION";
  const goal =
    likely ?? (opening ? free.find(({ kind, lasting }) => kind === "request" && lasting < DOUBTFUL) : undefined);
  return goal && (await stored.countEntries({ kind: "goal", limit: 1 })) === 0 ? goal : undefined;
}

function readingOf(statement: Statement, all: readonly Statement[], goal: Statement | undefined): Reading {
  const { text, kind, revises, sentence } = statement;
  // "Only plan for now, change no files": the end belongs to both clauses.
  const sharesEnd =
    all.some((other) => other.sentence === sentence && other.kind === "temporary") && CUES.hold.test(text);
  const leadIn = all.filter((other) => other.sentence >= sentence - 2 && other.start < statement.start);
  return {
    kind: statement === goal ? "goal" : isPinned(statement) ? "rule" : "remark",
    temporary: kind === "temporary" || (sharesEnd && !statement.permanent),
    cued: revises >= 0.5 || (revises >= 0.1 && CUES.change.test(text)) || leadIn.some((other) => other.revises >= 0.6),
  };
}

/** Most statements cannot bear on an earlier one, and spare the hook the cost of loading the comparison. */
function mayBearOnOthers({ text, kind, lasting }: Statement, { kind: pinAs, cued }: Reading): boolean {
  if (kind === "question") return false;
  if (pinAs === "rule" || cued || lasting >= 0.15 || kind === "withdrawal" || kind === "fact") return true;
  return CUES.lift.test(text) || CUES.permit.test(text) || (/\d/.test(text) && CUES.change.test(text));
}

/** Whether a message is a short reply to a question that the assistant just asked. */
async function isAnswer({ turn, stored }: Capture): Promise<boolean> {
  if (turn.turn === 0 || turn.text.length > SHORT_ANSWER) return false;
  const [before] = await stored.turns({ addresses: [turn.address - 1] });
  return before?.role === "assistant" && /[?？]|か[。]?\s*$/.test(before.text.slice(-200));
}

/** Turns a stored message's statements into entries, and changes the earlier ones that they bear on. */
export async function capture(message: Capture): Promise<Pick<Observation, "changes" | "unsure">> {
  const { runtime, stored, turn, corpus, classification } = message;
  const { statements, intents } = classification;
  if (statements.length === 0) return { changes: [], unsure: [] };
  const ruleLike = statements.some(({ lasting, kind }) => lasting >= 0.15 || kind === "rule");
  const projectRules = ruleLike ? (await runtime.project.readConfig()).rules : [];
  const ledger = new Ledger(
    stored,
    { origin: "user", at: turn.at, address: turn.address },
    projectRules.map(({ id }) => id),
  );
  const candidates = new Candidates(stored, turn);
  const goal = await findGoal(message);
  const answer = await isAnswer(message);
  const unsure: string[] = [];
  // One statement stands for a refining message in the evolving tier, unless the message yields a rule.
  const refinement =
    message.tier === "evolving" &&
    !statements.some(isPinned) &&
    statements.reduce((a, b) => (b.salience > a.salience ? b : a));

  async function keep(statement: Statement, kind: Reading["kind"], { personal, ...extra }: Extra = {}): Promise<Entry> {
    const { text, salience, lasting } = statement;
    const { temporary } = readingOf(statement, statements, goal);
    const listed = kind !== "remark" || (statement === refinement && !extra.repeatOf);
    const details = {
      ...extra,
      ...(temporary && kind !== "goal" && { temporary }),
      ...(kind === "remark" && { statement: statement.kind, lasting: Math.round(lasting * 100) / 100 }),
      ...(answer && statement.kind !== "question" && { answer }),
      ...(listed && { intents, keywords: rankKeywords(text, corpus, KEYWORDS) }),
    };
    if (kind === "remark" && lasting >= DOUBTFUL && !extra.repeatOf) unsure.push(text);
    const draft = { kind, text, salience, details, ...(kind === "remark" && listed && { tier: "evolving" as const }) };
    const forGood = kind === "rule" && !temporary && (personal ?? statement.permanent);
    return candidates.add(await ledger.add(draft, { personal: forGood }));
  }

  const scene: MessageScene = {
    ledger,
    candidates,
    stored,
    session: turn.session,
    projectRules: projectRules.map(({ text }) => text),
    unsure,
    similarity: (a, b) => runtime.vectors?.similarity(a, b),
    keep,
  };
  await endTemporaries(scene, statements);
  let reconciled = 0;
  for (const statement of statements) {
    const reading = readingOf(statement, statements, goal);
    if (mayBearOnOthers(statement, reading) && reconciled++ < MOST_RECONCILED) {
      await (await import("./reconcile.js")).reconcile(scene, statement, reading);
    } else await keep(statement, reading.kind);
  }
  return { changes: ledger.changes, unsure: [...new Set(unsure)] };
}
