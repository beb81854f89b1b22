import { scopes } from "./handles.js";
import { orFromFiles } from "./keep-open.js";
import { followClaims } from "./plan/leases.js";
import { listRules } from "./rules/list-rules.js";
import type { SessionScope } from "./runtime.js";
import type { FitOptions, Message, Session } from "./types.js";
import { checkInteger } from "./validate.js";

export function createSession(scope: SessionScope): Session {
  const { runtime, ref } = scope;
  const { store } = runtime;
  const session: Session = {
    id: ref.session,
    async observe(given: Message | readonly Message[]) {
      const { observeGiven } = await import("./observe/observe.js");
      const [observed] = await Promise.all([observeGiven(scope, given), followClaims(scope, "work")]);
      return observed as never;
    },
    analyze: async (text) => (await import("./observe/analyze.js")).analyze(scope, text),
    rules: (options) => orFromFiles(scope, (it) => listRules(it, options)),
    why: async (id) => (await import("./rules/explain-rule.js")).explainRule(scope, id),
    remember: async (request) => (await import("./rules/remember.js")).remember(scope, request),
    suggestions: async (options) => (await import("./rules/suggestions.js")).listSuggestions(scope, options),
    importRules: async (files) => (await import("./rule-files/import-rules.js")).importRules(scope, files),
    exportRules: async (file) => (await import("./rule-files/export-rules.js")).exportRules(runtime, file),
    review: async () => (await import("./review/review.js")).review(scope),
    brief: (options) => orFromFiles(scope, async (it) => (await import("./brief/brief.js")).brief(it, options)),
    recall: async (query, options) => (await import("./recall/recall.js")).recall(scope, query, options),
    fit: async (given: object, options?: FitOptions) =>
      (await import("./fit/fit.js")).fit(scope, given, options) as never,
    check: (action) =>
      orFromFiles(scope, async (it) => (await import("./guards/check-action.js")).checkAction(it, action)),
    tiers: async () => (await import("./read-tiers.js")).readTiers(scope),
    export: async () => (await import("./transfer/export.js")).exportSession(scope),
    import: async (data) => (await import("./transfer/import-session.js")).importSession(scope, data),
    info: () => store.read(ref, (stored) => stored.info()),

    async rewind(turn) {
      checkInteger("turn", turn, -1);
      await store.write(ref, (stored) => stored.rewind(turn));
    },

    async end() {
      await store.write(ref, async (stored) => {
        if (await stored.info()) await stored.update({ ended: true });
      });
      await followClaims(scope, "end");
    },
  };
  scopes.set(session, scope);
  return session;
}
