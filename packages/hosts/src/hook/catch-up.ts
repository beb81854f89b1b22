// No event carries a refusal's reason, a form's answer or a rewind, nor anything from before the hooks were set up.
import { fingerprint } from "@cc/base";
import { readPart, statOf } from "@cc/base/files";
import type { Session } from "@cc/core";
import { clipMessage, drainQueue, observeMany, storedTurns } from "@cc/core/internal";
import type { LogFormat, LogMessage } from "../hosts/host.js";
import { objectOf } from "../json.js";
import { HeldTurns, messageId, storeMessages } from "../transcripts/held-turns.js";
import { SurvivingLines, validTime } from "../transcripts/surviving-lines.js";
import { carryOver, settleFork } from "./inherit.js";
import { type LogPart, readLog } from "./read-log.js";
import { tellChanges, tellOnce } from "./tell.js";
import { sessionOf, type Visit } from "./visit.js";

/** The most that one call reads, which takes about a second. */
const MAX_LOG_MB = 100;
/** One transaction. The clock is looked at after each. */
const BATCH = 50;

type News = LogPart & { isWhole: boolean };

/** Stores what the host's log has gained and the session lacks. Out of time, it leaves the rest to the next call. */
export async function catchUp(visit: Visit): Promise<void> {
  const { call, host, progress } = visit;
  const wasBehind = progress.behind;
  progress.behind = undefined;
  if (visit.event.kind === "answer" && host.answeredMark) await awaitMark(call.transcript ?? "", host.answeredMark);
  const news = host.log && !host.log.importOnly && !call.subagent ? readNews(visit, host.log) : undefined;
  if (!news) return;
  const { live, undone } = sortOut(news);
  let turn = news.isWhole ? 0 : (progress.read?.turn ?? 0);

  if (undone.size > 0 || live.some((message) => news.isWhole || isWanted(message, visit))) {
    await drainQueue(await visit.database.open());
    const session = await sessionOf(visit);
    if (news.isWhole) await settleFork(visit, live);
    await carryOver(visit, live[0]);
    if (undone.size > 0) await undo(session, news, live, undone);

    const held = new HeldTurns(await storedTurns(session, turn));
    const missing = new Set<LogMessage>();
    for (const message of live) {
      // An answer that only the log has is new, though an earlier one had the same words.
      const isNew = host.answersInLog && message.role === "assistant" && !news.isWhole;
      const stored = isNew ? undefined : held.claim(message);
      if (stored) turn = Math.max(turn, stored.turn + 1);
      else missing.add(message);
    }
    const wanted = worthKeeping(live, visit, news.isWhole).filter((message) => missing.has(message));
    progress.behind = !(await store(visit, session, withoutCurrent(wanted, visit))) || undefined;
    if (progress.behind) return;
    if (wasBehind || undone.size > 0) progress.briefDue = true;
  }
  progress.read = { log: fingerprint(call.transcript ?? ""), byte: news.end, turn, memo: news.memo };
}

/** Waits up to half a second for a log to end with the mark. */
async function awaitMark(path: string, mark: string): Promise<void> {
  for (let tries = 0; tries < 20; tries++) {
    const size = statOf(path)?.size;
    if (size === undefined || readPart(path, Math.max(0, size - 2000), 2000).includes(mark)) return;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

function readNews(visit: Visit, format: LogFormat): News | undefined {
  const { call, progress, sessionId } = visit;
  if (call.log) {
    const readRecord = format.createReader({});
    const entries = call.log.records.flatMap((record) => readRecord(objectOf(record)));
    return { entries, known: 0, end: 0, memo: {}, isWhole: call.log.isWhole };
  }
  const path = call.transcript ?? "";
  const stats = statOf(path);
  if (!stats?.isFile()) return undefined;
  const [log, to] = [fingerprint(path), stats.size];
  // A log that has moved or shrunk is read afresh.
  const { byte: from = 0, memo } = progress.read?.log === log && progress.read.byte <= to ? progress.read : {};
  if (from === to) return undefined;
  const skip = () => {
    progress.read = { log, byte: to, turn: 0, memo: {} };
  };
  if (to - from > MAX_LOG_MB * 1e6) {
    skip();
    const command = `ccx observe --session ${sessionId} --file ${path}`;
    tellOnce(
      visit,
      `CC has not read this conversation's past, as its log is over ${MAX_LOG_MB} MB. This does: ${command}`,
    );
    return undefined;
  }
  try {
    const part = readLog(format, path, { from, to, memo });
    const goesBack = from > 0 && part.entries.some((entry) => "rewindTo" in entry && !entry.ofCopies);
    if (!goesBack || to > MAX_LOG_MB * 1e6) return { ...part, isWhole: from === 0 || progress.fork !== undefined };
    return { ...readLog(format, path, { from: 0, to, knownTo: from }), isWhole: true };
  } catch (error) {
    skip();
    throw error;
  }
}

/** The messages that stand, and the ids of those that the user has just taken back. */
function sortOut({ entries, known }: News) {
  const undone = new Set<string | undefined>();
  if (entries.some((entry) => "subagent" in entry)) return { live: [], undone };
  const surviving = new SurvivingLines();
  for (const [position, entry] of entries.entries()) {
    const gone = surviving.add(entry, position);
    if (position >= known && "rewindTo" in entry && !entry.ofCopies) for (const id of gone) undone.add(id);
  }
  const live = entries.flatMap((entry, position) =>
    "role" in entry && entry.text.trim() !== "" && surviving.has(entry.id, position)
      ? { ...entry, text: clipMessage(entry.text), at: validTime(entry.at) }
      : [],
  );
  return { live, undone };
}

/** Drops the turns from the first abandoned one on. Those of the new branch are then missing, and come again. */
async function undo(session: Session, { entries }: News, live: LogMessage[], undone: Set<string | undefined>) {
  const standing = new Set(live.map(({ id }) => id));
  // From the end, since the session may hold the same words from before this log began.
  const held = new HeldTurns((await storedTurns(session)).reverse());
  let first: number | undefined;
  for (const entry of entries.toReversed()) {
    if (!("role" in entry) || entry.role !== "user" || !(undone.has(entry.id) || standing.has(entry.id))) continue;
    const turn = held.claim(entry)?.turn;
    if (turn !== undefined && undone.has(entry.id)) first = Math.min(first ?? turn, turn);
  }
  if (first !== undefined) await session.rewind(first - 1);
}

function isWanted({ role, aside }: LogMessage, { host }: Visit): boolean {
  return role === "user" || aside === true || host.answersInLog === true;
}

/** All of the user's words, but of the agent's only its questions and how it ended each turn. */
function worthKeeping(messages: LogMessage[], visit: Visit, isWhole: boolean): LogMessage[] {
  const { call, event } = visit;
  const turnIsOver = event.kind === "answer" ? !call.text : ["start", "prompt", "end"].includes(event.kind);
  return messages.filter((message, n) => {
    if (message.role === "user" || message.aside) return true;
    const next = messages[n + 1];
    return (isWhole || isWanted(message, visit)) && (next ? next.role === "user" && !next.aside : turnIsOver);
  });
}

/** A host may log a prompt before it runs the hook, which stores that one itself. */
function withoutCurrent(messages: LogMessage[], { unsaved }: Visit): LogMessage[] {
  const isCurrent = (message: LogMessage, n: number) =>
    n >= messages.length - unsaved.length &&
    unsaved.some(({ role, text }) => role === message.role && text === message.text);
  return messages.filter((message, n) => !isCurrent(message, n));
}

/** False when time ran out. */
async function store(visit: Visit, session: Session, messages: LogMessage[]): Promise<boolean> {
  // A few are news, which a reviewer should see and the user hear of. Many are the past.
  const areNews = messages.length <= 10;
  for (let from = 0; from < messages.length; from += BATCH) {
    if (from > 0 && Date.now() > visit.workUntil) return false;
    const batch = messages.slice(from, from + BATCH).map((message) => ({
      ...message,
      id: messageId(message, message.id && message.at && `${message.id} ${message.at}`),
    }));
    const observations = await storeMessages(session, batch, (_, run) =>
      observeMany(session, run, { review: areNews, host: visit.host.name }),
    );
    if (areNews && visit.event.kind !== "start")
      tellChanges(
        visit,
        observations.flatMap(({ changes }) => changes),
      );
  }
  return true;
}
