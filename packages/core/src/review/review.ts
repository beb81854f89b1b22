import { CcError, messageOf } from "@cc/base";
import type { SessionWriter, Turn } from "@cc/context-store";
import { type Answer, askModel, buildPrompt, buildRequest, type ReviewInput, readAnswer } from "@cc/intent/review";
import { shorten } from "../brief/lines.js";
import { estimateTokens } from "../estimate-tokens.js";
import { tierOf } from "../observe/prepare-message.js";
import { redact } from "../observe/redact.js";
import { asHistory } from "../rules/as-history.js";
import { Ledger } from "../rules/ledger.js";
import { noteUntold } from "../rules/untold.js";
import type { Runtime, SessionScope } from "../runtime.js";
import type { Review } from "../types.js";
import { applyAnswer } from "./apply-answer.js";
import { readBatch } from "./read-batch.js";
import { logRequest } from "./status.js";

/** A `reviewer` function that takes longer has failed. */
const DEADLINE_MS = 300_000;
/** An endpoint's deadline for several messages, unless the user set one. One message gets the classifier's. */
const BATCH_TIMEOUT_MS = 120_000;
/** The background reviews only these: older prompts were typed before anyone asked for an LLM to see them. */
const WINDOW_MS = 24 * 3_600_000;

type Ask = (input: ReviewInput) => Promise<unknown>;

/** The one path to an LLM: the caller's function, or else the endpoint in `classifier`. */
function reviewerOf({ options: { reviewer, classifier } }: Runtime): Ask | undefined {
  if (reviewer) {
    return (input) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(
          () => reject(new Error(`No answer came within ${DEADLINE_MS / 1000} s.`)),
          DEADLINE_MS,
        );
        Promise.resolve(buildRequest(input))
          .then(reviewer)
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      });
  }
  if (!classifier || "classify" in classifier || !classifier.url) return undefined;
  return (input) => askModel(buildPrompt(input), classifier, input.turns.length > 1 ? BATCH_TIMEOUT_MS : undefined);
}

export const hasReviewer = (runtime: Runtime): boolean => reviewerOf(runtime) !== undefined;

/** Asks, and leaves the cost and any failure for `ccx doctor`. */
async function answerTo(runtime: Runtime, ask: Ask, input: ReviewInput): Promise<Answer> {
  let tokens = 0;
  let failure: string | undefined;
  try {
    const reply = await ask(input);
    tokens = estimateTokens(buildRequest(input)) + (typeof reply === "string" ? estimateTokens(reply) : 0);
    return readAnswer(reply, input);
  } catch (error) {
    // Only our own messages are known to be free of the user's words.
    failure = error instanceof CcError ? redact(error.message) : "The reviewer could not be asked.";
    throw error;
  } finally {
    await logRequest(runtime, tokens, failure).catch(() => undefined);
  }
}

/** Gives a turn the reviewer's intents, and its best statement the tier that those call for. */
async function relabel(runtime: Runtime, stored: SessionWriter, turn: Turn, intents: string[]) {
  const { tier, customGoal } = await tierOf(runtime, intents);
  const entries = await stored.entries({ addresses: [turn.address], order: "salience" });
  const [best] = entries;
  const listed = entries.some((it) => (customGoal ? it.kind === "goal" : it.tier !== "turn"));
  const ledger = new Ledger(stored, { origin: "user", judge: "reviewer", at: turn.at, address: turn.address });
  if (best?.kind === "remark" && best.status === "active" && tier !== "turn" && !listed) {
    const { text, salience, lasting, details } = best;
    await stored.removeEntry(best);
    await ledger.add({
      kind: customGoal ? "goal" : "remark",
      tier,
      text,
      salience,
      lasting: customGoal ? 0 : lasting,
      details: { ...details, intents },
    });
  }
  return ledger.changes;
}

export interface ReviewOptions {
  /** Only the turns of the last day. @default false */
  recent?: boolean;
  /** Also asks for this turn's intents. */
  labelled?: number;
  /** The most requests to send. @default as many as it takes */
  requests?: number;
}

/** Sends a session's unreviewed turns to the reviewer, and applies its edits. Never throws for the reviewer's sake. */
export async function review(
  scope: SessionScope,
  options: ReviewOptions = {},
): Promise<Review & Pick<Answer, "labels">> {
  const { runtime, ref } = scope;
  const result: Review & Pick<Answer, "labels"> = { reviewed: 0, changes: [] };
  const ask = reviewerOf(runtime);
  if (!ask)
    return { ...result, fallback: "No reviewer is set. Give openContext a reviewer, or a classifier with a url." };
  const since = options.recent ? new Date(runtime.now().getTime() - WINDOW_MS).toISOString() : undefined;

  for (let left = options.requests ?? Infinity; left > 0; left--) {
    const batch = await readBatch(scope, { since, answers: runtime.options.reviewer !== undefined });
    if (!batch) break;
    const last = batch.shown.at(-1);
    const input = {
      ...batch.input,
      intents: last && last.turn === options.labelled ? await runtime.customIntents() : undefined,
    };
    let answer: Answer;
    try {
      answer = last ? await answerTo(runtime, ask, input) : { edits: [], whole: false };
    } catch (error) {
      const known = error instanceof CcError || runtime.options.reviewer;
      return {
        ...result,
        fallback: known
          ? shorten(redact(messageOf(error)), 300) || "The reviewer failed."
          : "The LLM could not be asked.",
      };
    }
    const changes = await runtime.store.write(ref, async (writer) => {
      const stored = batch.history ? asHistory(writer, ref.session) : writer;
      // Another reviewer was quicker, or a turn was rewound or forgotten: the answer is about something that is gone.
      const current = await stored.turns({ addresses: batch.turns.map(({ address }) => address) });
      if (!batch.turns.every(({ text }, at) => current[at]?.pending && current[at].text === text)) return undefined;
      const made = await applyAnswer(stored, batch, answer, runtime.now().toISOString());
      if (last && answer.labels) made.push(...(await relabel(runtime, stored, last, answer.labels.intents)));
      for (const { address } of batch.turns)
        await stored.markReviewed(address, address === last?.address ? answer.labels?.intents : undefined);
      return batch.history ? [] : made;
    });
    if (answer.labels) result.labels = answer.labels;
    if (!changes) continue;
    await noteUntold(scope, changes);
    result.reviewed += batch.turns.length;
    result.changes.push(...changes);
  }
  return result;
}

/** Reviews the last day's prompts in all of a user's sessions. Returns how many, and throws if the reviewer failed. */
export async function reviewPending(runtime: Runtime, user: string): Promise<number> {
  const pendingSince = new Date(runtime.now().getTime() - WINDOW_MS).toISOString();
  const turns = await runtime.store.read({ session: "", user }, (it) => it.turns({ pendingSince, limit: 100 }));
  let total = 0;
  let failure: string | undefined;
  for (const session of new Set(turns.map((turn) => turn.session))) {
    const { reviewed, fallback } = await review({ runtime, ref: { session, user } }, { recent: true });
    total += reviewed;
    // One failure may be that conversation's fault, and must not hold up the others. A second means that it is down.
    if (fallback && failure) break;
    failure ??= fallback;
  }
  if (total === 0 && failure) throw new CcError("LLM_FAILED", failure);
  return total;
}
