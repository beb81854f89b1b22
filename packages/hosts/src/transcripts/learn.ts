import { fingerprint, messageOf } from "@cc/base";
import { CcError, type Context } from "@cc/core";
import { observeMany, runtimeOf } from "@cc/core/internal";
import type { Settings } from "@cc/settings";
import { hasProgress } from "../hook/progress.js";
import { importTranscript } from "./import-transcript.js";
import type { PastLog } from "./past-logs.js";

export interface LearnOptions {
  /** Leaves out the logs that were last written before this. */
  since?: Date;
  /** Also those that were read before, and those whose conversations were forgotten since. */
  again?: boolean;
}

export interface Learned {
  conversations: number;
  messages: number;
  /** Logs that gave nothing but an error. */
  unreadable: number;
  /** Why some logs, or parts of them, were not read. */
  warnings: string[];
}

/** When a log was last written as we read it, and whether it gave anything. */
type Mark = [modifiedAt: number, stored: boolean];

const keyOf = (user: string, { session }: PastLog) => `learned:${user}:${fingerprint(session)}`;

/** Sorts a project's logs into those with something new, and all whose conversations `learn` holds or will hold. */
export async function logsToLearn(
  cc: Context,
  settings: Settings,
  logs: PastLog[],
  { since, again }: LearnOptions = {},
) {
  const { user, state, options } = settings;
  // What retention would erase at once is not worth reading.
  const from = Math.max(since?.getTime() ?? 0, Date.now() - (options.retainDays ?? Infinity) * 86_400_000);
  const [unread, all]: [PastLog[], PastLog[]] = [[], []];
  for (const log of logs.filter(({ modifiedAt }) => modifiedAt.getTime() >= from)) {
    const mark = await runtimeOf(cc).store.values.get(keyOf(user, log));
    const [modifiedAt, stored]: Partial<Mark> = JSON.parse(mark ?? "[]");
    const info = await cc.session(log.session, { user }).info();
    // The hooks read the logs of the conversations that they see.
    if (info && !(mark && info.ended)) continue;
    const wasForgotten = !info && (stored || hasProgress(state, log.session));
    if (wasForgotten && !again) continue;
    all.push(log);
    if (again || modifiedAt !== log.modifiedAt.getTime()) unread.push(log);
  }
  return { unread, all };
}

/** Stores logs as ended conversations. Nothing comes into force by them, and one that is broken stops no other. */
export async function learn(cc: Context, user: string, logs: PastLog[], onProgress?: (done: number) => void) {
  const learned: Learned = { conversations: 0, messages: 0, unreadable: 0, warnings: [] };
  for (const [done, log] of logs.entries()) {
    onProgress?.(done);
    const session = cc.session(log.session, { user });
    const mark = (...value: Mark) => runtimeOf(cc).store.values.set(keyOf(user, log), JSON.stringify(value));
    await mark(0, false);
    try {
      const { added, warnings } = await importTranscript(session, log.open(), { history: log.modifiedAt });
      learned.conversations += Math.sign(added);
      learned.messages += added;
      learned.warnings.push(...warnings);
    } catch (error) {
      if (error instanceof CcError && error.code.startsWith("DATABASE")) throw error;
      learned.unreadable++;
      learned.warnings.push(messageOf(error));
      continue;
    }
    await observeMany(session, [], { history: true });
    await mark(log.modifiedAt.getTime(), (await session.info()) !== undefined);
  }
  return learned;
}
