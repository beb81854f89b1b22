// A conversation that grew out of another starts with a copy of it.
import { readPart } from "@cc/base/files";
import type { Context, Session } from "@cc/core";
import { drainQueue, emptySession, storedTurns } from "@cc/core/internal";
import type { LogMessage } from "../hosts/host.js";
import { objectOf, parseJson } from "../json.js";
import { HeldTurns } from "../transcripts/held-turns.js";
import { sessionOf, type Visit } from "./visit.js";

const HEAD_BYTES = 256_000;
const CLOCK_SLACK_MS = 10_000;
const LATELY_MS = 3_600_000;
const CANDIDATES = 50;

/** At the start of a conversation that has a past, but is new to CC. */
export async function inherit(visit: Visit): Promise<void> {
  const cc = await visit.database.open();
  await drainQueue(cc);
  const session = await sessionOf(visit);
  if (await session.info()) return;
  const named = await namedParent(cc, visit);
  const isFork = visit.call.reason === "fork";
  const parent = named ?? (isFork ? await likelyParent(cc, visit) : undefined);
  if (parent) await session.import(await parent.export());
  if (isFork)
    visit.progress.fork = {
      parent: parent?.id,
      isSure: named !== undefined,
      turns: (await session.info())?.turns ?? 0,
    };
}

/** Once a fork's log is there: its parent is the conversation whose messages it holds, as far as it holds them. */
export async function settleFork(visit: Visit, messages: LogMessage[]): Promise<void> {
  const { fork } = visit.progress;
  if (!fork) return;
  const [cc, session] = [await visit.database.open(), await sessionOf(visit)];
  const own = new HeldTurns(await storedTurns(session, fork.turns));
  const isCurrent = ({ text }: LogMessage) => visit.unsaved.some((message) => message.text === text);
  const past = messages.filter((message) => !own.claim(message) && !isCurrent(message));
  if (past.length === 0) return;

  const { user } = visit.settings;
  const ids = fork.isSure ? [fork.parent ?? ""] : (await cc.sessions({ user, ended: true })).map(({ id }) => id);
  let best: (Overlap & { parent: Session }) | undefined;
  for (const id of ids.filter((id) => id !== session.id).slice(0, CANDIDATES)) {
    const parent = cc.session(id, { user });
    const overlap = await overlapOf(parent, past);
    if (overlap.characters > (best?.characters ?? 0)) best = { ...overlap, parent };
  }
  const isRight = best ? best.parent.id === fork.parent && best.laterFrom === undefined : fork.isSure || !fork.parent;
  if (!isRight) {
    // The fork's own turns come back from its log.
    await emptySession(session);
    if (best) await session.import(await best.parent.export());
    if (best?.laterFrom !== undefined) await session.rewind(best.laterFrom - 1);
    visit.progress.briefDue = true;
  }
  visit.progress.fork = undefined;
}

/** A conversation that opens with an approved plan keeps the rules of the one that made the plan. */
export async function carryOver(visit: Visit, opening: LogMessage | undefined): Promise<void> {
  if (!opening?.continues) return;
  const session = await sessionOf(visit);
  const parent = (await visit.database.open()).session(opening.continues, { user: visit.settings.user });
  if ((await session.info()) || !(await parent.info())) return;
  await session.import(await parent.export());
  // Approving a plan ends "change nothing yet".
  for (const { id, temporary } of await session.rules())
    if (temporary) await session.remember({ action: "withdraw", id });
  visit.progress.briefDue = true;
}

interface Overlap {
  /** Of the messages that the session holds. None unless it holds at least half of the user's. */
  characters: number;
  /** Its first prompt after all of them. */
  laterFrom?: number;
}

async function overlapOf(session: Session, messages: LogMessage[]): Promise<Overlap> {
  const turns = await storedTurns(session);
  const held = new HeldTurns(turns.toReversed());
  const shared = messages.toReversed().flatMap((message) => held.claim({ ...message, at: undefined }) ?? []);
  const isPrompt = ({ role }: { role: string }) => role === "user";
  const prompts = shared.filter(isPrompt);
  if (prompts.length * 2 < messages.filter(isPrompt).length) return { characters: 0 };
  const last = prompts.reduce((most, { turn }) => Math.max(most, turn), -1);
  return {
    characters: shared.reduce((sum, { text }) => sum + text.length, 0),
    laterFrom: last < 0 ? undefined : turns.find((turn) => turn.turn > last && isPrompt(turn))?.turn,
  };
}

async function namedParent(cc: Context, { call, host, settings }: Visit): Promise<Session | undefined> {
  const lines = readPart(call.transcript ?? "", 0, HEAD_BYTES).split("\n");
  for (const id of new Set(lines.map((line) => host.log?.parentOf?.(objectOf(parseJson(line)))))) {
    const parent = id === undefined ? undefined : cc.session(id, { user: settings.user });
    if (await parent?.info()) return parent;
  }
  return undefined;
}

/**
 * Claude Code names no parent and writes the log only during the first turn, but says when the parent last answered.
 * If just one conversation fits, it stands in until then.
 */
async function likelyParent(cc: Context, { call: { idleSeconds }, settings: { user } }: Visit) {
  const [moment, slack] = [
    Date.now() - (idleSeconds ?? 0) * 1000,
    idleSeconds === undefined ? LATELY_MS : CLOCK_SLACK_MS,
  ];
  const sessions = await cc.sessions({ user, ended: true });
  const [only, other] = sessions.filter(({ updatedAt }) => Math.abs(Date.parse(updatedAt) - moment) <= slack);
  return only && !other ? cc.session(only.id, { user }) : undefined;
}
