import { readPart, statOf } from "@cc/base/files";
import type { Context, Message, Session } from "@cc/core";
import { drainQueue, observeMany } from "@cc/core/internal";
import { objectOf, parseJson } from "../json.js";
import { sessionOf, type Visit } from "./visit.js";

const HEAD_BYTES = 256_000;
/** A longer log would not be read within the hook's deadline. */
const MAX_LOG_BYTES = 20_000_000;
const MAX_MESSAGES = 500;
const CLOCK_SLACK_MS = 10_000;
const LATELY_MS = 3_600_000;

/**
 * Gives a conversation that has a past, but is new to CC, that past.
 * A fork gets a copy of its parent, and one that began before `ccx init` gets its log imported.
 */
export async function inherit(visit: Visit): Promise<void> {
  const cc = await visit.database.open();
  await drainQueue(cc);
  const session = await sessionOf(visit);
  if (await session.info()) return;
  const { transcript = "", reason } = visit.call;
  const size = statOf(transcript)?.size ?? 0;

  let parent = await namedParent(cc, visit);
  if (!parent && visit.host.log && size > 0 && size <= MAX_LOG_BYTES) {
    const messages = await readLog(transcript);
    // One transaction, because half a log could hold a rule without its withdrawal.
    if (messages.length > 0) return void (await observeMany(session, messages));
  }
  if (reason === "fork") parent ??= await likelyParent(cc, visit);
  if (parent) await session.import(await parent.export());
}

/** As much of a log as there is time for: all of it, only the prompts, or nothing. */
async function readLog(path: string): Promise<Message[]> {
  const { readTranscript } = await import("../transcripts/read-transcript.js");
  const messages: Message[] = [];
  for await (const message of readTranscript(path)) messages.push(message);
  const choices = [messages, messages.filter(({ role }) => role === "user")];
  return choices.find(({ length }) => length <= MAX_MESSAGES) ?? [];
}

async function namedParent(cc: Context, { call, host, settings }: Visit): Promise<Session | undefined> {
  const lines = readPart(call.transcript ?? "", 0, HEAD_BYTES).split("\n");
  for (const id of new Set(lines.map((line) => host.log?.parentOf?.(objectOf(parseJson(line)))))) {
    const parent = id === undefined ? undefined : cc.session(id, { user: settings.user });
    if (await parent?.info()) return parent;
  }
  return undefined;
}

/** Claude Code names no parent and has no log yet, but says when the parent last answered. Two that fit give none. */
async function likelyParent(cc: Context, { call: { idleSeconds }, settings: { user } }: Visit) {
  const [moment, slack] = [
    Date.now() - (idleSeconds ?? 0) * 1000,
    idleSeconds === undefined ? LATELY_MS : CLOCK_SLACK_MS,
  ];
  const sessions = await cc.sessions({ user, ended: true });
  const [only, other] = sessions.filter(({ updatedAt }) => Math.abs(Date.parse(updatedAt) - moment) <= slack);
  return only && !other ? cc.session(only.id, { user }) : undefined;
}
