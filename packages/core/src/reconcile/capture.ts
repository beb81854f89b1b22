import type { Entry, SessionWriter, Turn } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { type CorpusCounts, rankKeywords } from "@cc/tfidf/internal";
import { KEYWORDS } from "../observe/analyze.js";
import type { PreparedMessage } from "../observe/prepare-message.js";
import { Ledger } from "../rules/ledger.js";
import type { Runtime } from "../runtime.js";
import type { Observation } from "../types.js";
import { Candidates } from "./candidates.js";
import { markCarriedOut } from "./carried-out.js";
import { findGoal } from "./find-goal.js";
import { isPinned, type Reading, readingOf } from "./reading.js";
import type { Extra, MessageScene } from "./scene.js";
import { endTemporaries } from "./temporary.js";

export interface Capture extends Omit<PreparedMessage, "turn"> {
  runtime: Runtime;
  stored: SessionWriter;
  turn: Turn;
  corpus: CorpusCounts;
}

/** From this score on, a statement that is not pinned may be a rule, and it is worth the agent's tokens to settle that. */
const WORTH_ASKING = 0.6;
const SHORT_ANSWER = 60;
/** A longer reply is a piece of work, and no step in talking a task through. */
const LONGEST_DIALOGUE = 400;
/** Beyond this many, a message's statements are stored without being compared with earlier ones. */
const MOST_RECONCILED = 60;

/** What the assistant said just before. */
async function replyBefore({ turn, stored }: Capture): Promise<string | undefined> {
  const [before] = turn.turn > 0 ? await stored.turns({ addresses: [turn.address - 1] }) : [];
  return before?.role === "assistant" ? before.text : undefined;
}

/** Turns a stored message's statements into entries, and changes the earlier ones that they bear on. */
export async function capture(message: Capture): Promise<Pick<Observation, "changes" | "unsure">> {
  const { runtime, stored, turn, corpus, classification } = message;
  const { statements, intents } = classification;
  if (turn.role === "assistant") await markCarriedOut(stored, turn);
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
  const before = await replyBefore(message);
  const reply = before && before.length <= LONGEST_DIALOGUE ? before : undefined;
  const answer = turn.text.length <= SHORT_ANSWER && /[?？]|か。?\s*$/.test(before?.slice(-200) ?? "");
  const unsure = new Set<string>();
  // One statement stands for a refining message in the evolving tier, unless the message yields a rule.
  const refinement =
    message.tier === "evolving" &&
    !statements.some(isPinned) &&
    statements.reduce((a, b) => (b.salience > a.salience ? b : a));

  async function keep(statement: Statement, kind: Reading["kind"], { personal, ...extra }: Extra = {}): Promise<Entry> {
    const { text, salience, lasting } = statement;
    const { temporary } = readingOf(statement, statements, goal);
    const listed = kind !== "remark" || (refinement && statement.start === refinement.start && !extra.repeatOf);
    const details = {
      ...extra,
      ...(temporary && kind !== "goal" && { temporary }),
      ...(kind === "remark" && { statement: statement.kind, lasting: Math.round(lasting * 100) / 100 }),
      ...(answer && statement.kind !== "question" && { answer }),
      ...(listed && { intents, keywords: rankKeywords(text, corpus, KEYWORDS) }),
    };
    if (kind === "remark" && lasting >= WORTH_ASKING && !extra.repeatOf) unsure.add(text);
    const draft = { kind, text, salience, details, ...(kind === "remark" && listed && { tier: "evolving" as const }) };
    const forGood = kind === "rule" && !temporary && (personal ?? statement.permanent);
    return candidates.add(await ledger.add(draft, { personal: forGood }));
  }

  const scene: MessageScene = {
    ledger,
    candidates,
    stored,
    session: turn.session,
    statements,
    reply,
    projectRules: projectRules.map(({ text }) => text),
    unsure,
    similarity: (a, b) => runtime.vectors?.similarity(a, b),
    keep,
  };
  await endTemporaries(scene, statements);
  // Any words may be the ones that a limit for now was waiting for.
  const waiting = (await candidates.recent()).some(
    ({ kind, details }) => kind === "rule" && details.temporary === true,
  );
  let reconciled = 0;
  for (const statement of statements) {
    const reading = readingOf(statement, statements, goal);
    reading.weighty ||= waiting && statement.kind !== "question";
    if ((reply !== undefined || reading.weighty) && reconciled++ < MOST_RECONCILED) {
      await (await import("./reconcile.js")).reconcile(scene, statement, reading);
    } else await keep(statement, reading.kind);
  }
  return { changes: ledger.changes, unsure: [...unsure] };
}
