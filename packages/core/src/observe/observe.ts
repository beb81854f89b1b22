import type { NewTurn, SessionWriter } from "@cc/context-store";
import { type CorpusCounts, searchTerms } from "@cc/tfidf/internal";
import { Candidates } from "../reconcile/candidates.js";
import { reconcile } from "../reconcile/reconcile.js";
import { applyRetention } from "../retention.js";
import { asHistory } from "../rules/as-history.js";
import type { Runtime, SessionScope } from "../runtime.js";
import type { Message, Observation } from "../types.js";
import { toAnalysis } from "./analyze.js";
import { checkMessage } from "./check-message.js";
import { type PreparedMessage, prepareMessage } from "./prepare-message.js";
import { takeQueued } from "./queue.js";

export interface ObserveOptions {
  /** Whether the messages wait for a review. */
  review: boolean;
  /** The agent host that they come from. */
  host?: string;
  /** They are of a conversation that is over, and change nothing outside it. Only a review of that session reads them. */
  history?: boolean;
}

function withDocument({ documents, length, frequencies }: CorpusCounts, terms: Set<string>): CorpusCounts {
  const counts = Array.from(terms, (term) => [term, (frequencies.get(term) ?? 0) + 1] as const);
  return { documents: documents + 1, length: length + terms.size, frequencies: new Map(counts) };
}

/** Stores a message and what follows from it, inside a transaction. */
export async function record(
  runtime: Runtime,
  stored: SessionWriter,
  candidates: Candidates,
  message: PreparedMessage,
): Promise<Observation> {
  const { messageId, text } = message.turn;
  const [known] = messageId === null ? [] : await stored.turns({ messageId });
  const terms = new Set(searchTerms(text));
  // These are asked for together, since each wait is a round trip. So the corpus does not hold this turn yet.
  const [before, turn] = await Promise.all([
    stored.corpus(terms),
    known ?? stored.addTurn(message.turn),
    candidates.load(message.turn.role === "user" ? ["own", "goals"] : []),
  ]);
  const corpus = known ? before : withDocument(before, terms);
  const effects = known
    ? { changes: [], unsure: [] }
    : await reconcile({ ...message, runtime, stored, candidates, turn, corpus });
  return {
    turn: turn.turn,
    ...toAnalysis(text, message.classification, corpus),
    ...effects,
    duplicate: known !== undefined,
  };
}

async function store(scope: SessionScope, turns: readonly NewTurn[], options: ObserveOptions): Promise<Observation[]> {
  const { runtime, ref } = scope;
  const messages: PreparedMessage[] = [];
  for (const turn of turns) {
    const message = await prepareMessage(runtime, turn);
    message.turn.pending = turn.role === "user" && (options.history ? "history" : options.review);
    messages.push(message);
  }
  return runtime.store.write(ref, async (writer) => {
    const stored = options.history ? asHistory(writer, ref.session) : writer;
    const observations: Observation[] = [];
    const candidates = new Candidates(stored, ref.session);
    for (const message of messages) observations.push(await record(runtime, stored, candidates, message));
    if (options.host && messages.length > 0) await stored.update({ host: options.host });
    if (options.history) await endWhenSaid(stored);
    return observations;
  });
}

/** Ends a session, and dates it by its turns. */
async function endWhenSaid(stored: SessionWriter): Promise<void> {
  const [first] = await stored.turns({ addresses: [stored.address(0)] });
  const [last] = await stored.turns({ last: 1 });
  if (last) await stored.update({ ended: true, createdAt: first?.at, updatedAt: last.at });
}

/** Stores the prompts that hooks left in the queue, oldest first. Returns how many there were. */
export function observeQueued(runtime: Runtime): Promise<number> {
  return takeQueued(runtime.options.queue, async ({ session, user, message }) => {
    await store({ runtime, ref: { session, user } }, [checkMessage(message, runtime.now())], { review: true });
  });
}

const lastCalls = new WeakMap<Runtime, Map<string, Promise<unknown>>>();

/** Keeps a session's messages in the order of the calls, however long each takes to classify. */
function inOrder<T>({ runtime, ref }: SessionScope, work: () => Promise<T>): Promise<T> {
  const calls = lastCalls.get(runtime) ?? new Map<string, Promise<unknown>>();
  const key = JSON.stringify([ref.user, ref.session]);
  const result = (calls.get(key) ?? Promise.resolve()).then(work);
  const settled: Promise<unknown> = result.catch(() => {}).then(() => calls.get(key) === settled && calls.delete(key));
  lastCalls.set(runtime, calls.set(key, settled));
  return result;
}

/** Redacts, classifies and reconciles messages, and stores all of them or none. */
export function observe(scope: SessionScope, messages: readonly Message[], options: ObserveOptions) {
  const turns = messages.map((message) => checkMessage(message, scope.runtime.now()));
  return inOrder(scope, async () => {
    await applyRetention(scope.runtime);
    await observeQueued(scope.runtime);
    return store(scope, turns, options);
  });
}

export async function observeGiven(scope: SessionScope, given: Message | readonly Message[]) {
  const observations = await observe(scope, [given].flat(), { review: true });
  return Array.isArray(given) ? observations : observations[0];
}
