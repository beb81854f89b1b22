import { messageOf } from "@cc/base";
import { throwIfCancelled } from "@cc/base/cancel";
import { type ContextOptions, openContext } from "@cc/core";
import { drainQueue, reviewPending } from "@cc/core/internal";
import type { Call } from "../types.js";
import type { ProjectSettings, StdioOptions } from "./types.js";

/** The waits before an LLM that failed is asked again. It may charge for answers that are of no use. */
const FIRST_PAUSE_MS = 4000;
const LONGEST_PAUSE_MS = 600_000;

/** One open project, as a local server uses it. */
export interface Workspace {
  call: Call;
  /** Stores what the hooks had to queue, and has the LLM review what they stored without it. Never throws. */
  catchUp(): Promise<void>;
  close(): Promise<void>;
}

/** Ends the LLM's requests when `stop` fires. The offline classifier then answers, so no message is lost. */
function stoppable(classifier: ContextOptions["classifier"], stop: AbortSignal): ContextOptions["classifier"] {
  if (!classifier || "classify" in classifier) return classifier;
  const send = classifier.fetch ?? fetch;
  return {
    ...classifier,
    async fetch(url, init) {
      stop.throwIfAborted();
      // Not `AbortSignal.any`, with which a signal that lives as long as the server keeps every request's.
      const either = new AbortController();
      const abort = () => either.abort();
      stop.addEventListener("abort", abort, { signal: init?.signal ?? undefined });
      init?.signal?.addEventListener("abort", abort);
      return send(url, { ...init, signal: either.signal });
    },
  };
}

export async function openWorkspace(
  { options, user, notices, admit }: ProjectSettings,
  { env, log }: StdioOptions,
  stop: AbortSignal,
): Promise<Workspace> {
  let pause = 0;
  let reviewAt = 0;
  const logged = new Set<string>();
  const logOnce = (line: string) => {
    if (!logged.has(line) && !stop.aborted) log?.(line);
    logged.add(line);
  };
  const report = (error: unknown) => logOnce(`Could not catch up with the hooks: ${messageOf(error)}`);
  notices?.forEach(logOnce);
  const cc = await openContext({
    onDatabaseFault: ({ message }) => logOnce(message),
    ...options,
    classifier: stoppable(options.classifier, stop),
  });

  /** Claude Code sets this once, so after `/clear` it names a conversation that has ended. */
  async function sessionAtStart(): Promise<string | undefined> {
    const id = env?.CLAUDE_CODE_SESSION_ID?.trim();
    return id &&
      !(
        await cc
          .session(id, { user })
          .info()
          .catch(() => undefined)
      )?.ended
      ? id
      : undefined;
  }

  return {
    async call(name, input, from) {
      await admit?.(name);
      await drainQueue(cc).catch(report);
      const session = from.session ?? (await sessionAtStart());
      // It may have waited its turn for long.
      throwIfCancelled();
      return cc.call(name, input, { ...from, user, session, guessSession: true });
    },
    async catchUp() {
      await drainQueue(cc).catch(report);
      if (!options.classifier || user === undefined || Date.now() < reviewAt) return;
      try {
        await reviewPending(cc, user);
        pause = 0;
      } catch (error) {
        report(error);
        pause = Math.min(2 * pause || FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
        reviewAt = Date.now() + pause;
      }
    },
    close: () => cc.close(),
  };
}
