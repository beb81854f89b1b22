import type { Context } from "./context.js";
import { createRuntime } from "./create-runtime.js";
import { createSession } from "./create-session.js";
import { contexts, runtimes } from "./handles.js";
import { excuseFault } from "./keep-open.js";
import { applyRetention } from "./retention.js";
import type { Caller, ContextOptions } from "./types.js";
import { checkName, optional } from "./validate.js";

const checkUser = (user: unknown) => optional(user, () => checkName("user", user));

/**
 * Opens conversation memory and the project's plan. With no options, it keeps conversations in memory.
 *
 * @example
 * const cc = await openContext({ database: "context.db" });
 * const session = cc.session("chat-42");
 * await session.observe({ role: "user", text: "Never edit the vendor folder." });
 * const { text } = await session.brief();
 */
export async function openContext(options: ContextOptions = {}): Promise<Context> {
  const runtime = await createRuntime(options);
  await applyRetention(runtime)
    .catch((error) => excuseFault(options, error))
    .catch((error) => runtime.store.close().then(() => Promise.reject(error)));

  // Each part loads on first use, since most commands and hooks need only one or two.
  const cc: Context = {
    project: runtime.project,
    session: (id, { user } = {}) =>
      createSession({ runtime, ref: { session: checkName("The session id", id), user: checkUser(user) } }),
    sessions: async ({ user, ended } = {}) => runtime.store.sessions({ user: checkUser(user), ended }),
    forget: async (target) => (await import("./forget.js")).forget(runtime, target),
    export: async ({ user } = {}) => (await import("./transfer/export.js")).exportContext(runtime, checkUser(user)),
    import: async (data, { user } = {}) =>
      (await import("./transfer/import-context.js")).importContext(runtime, data, checkUser(user)),
    call: async (name: string, input?: unknown, caller: Caller = {}) =>
      (await import("./operations/call.js")).callOperation(name, input, { cc, runtime, caller }) as never,
    close: async () => void (await Promise.all([runtime.store.close(), runtime.global?.close()])),
  };
  runtimes.set(cc, runtime);
  contexts.set(runtime, cc);
  return cc;
}
