import { CcError } from "@cc/base";
import type { Entry, SessionReader } from "@cc/context-store";
import { says } from "@cc/intent/relate";
import type { SessionScope } from "../runtime.js";
import type { Change } from "../types.js";
import { forbidden, type Request } from "./check-request.js";
import { findQuote } from "./find-quote.js";
import { withoutLifted } from "./lifted.js";

const turnsDown = (text: string) =>
  says(text.split(/[,.;、。，]/).find((part) => says(part, "resumes")) ?? "", "negation");

async function sourceOf({ runtime, ref }: SessionScope, named: string | undefined): Promise<string> {
  if (ref.user === undefined) throw new CcError("INVALID_STATE", "A session with no user has none to continue.");
  if (named === ref.session) throw new CcError("INVALID_INPUT", `Session "${named}" cannot continue itself.`);
  const found = named
    ? await runtime.store.read({ ...ref, session: named }, (stored) => stored.info())
    : await runtime.store.read(ref, (stored) => stored.previous());
  if (found) return found.id;
  const lack = named ? `There is no session "${named}"` : "No other conversation took place in this worktree";
  throw new CcError("SESSION_NOT_FOUND", `${lack}. Name one from the list of sessions.`);
}

/** The first goal, the two latest, and the session's own rules. A hold was for its moment, and stays behind. */
async function readLegacy(stored: SessionReader) {
  const goals = await stored.entries({ kind: "goal", active: true });
  const rules = await stored.entries({ kind: "rule", active: true });
  const entries = await withoutLifted(stored, [
    ...goals.filter((_, at) => at === 0 || at >= goals.length - 2),
    ...rules.filter(({ scope, details }) => scope === "session" && (!details.temporary || details.guard)),
  ]);
  const added = new Map(
    (await stored.events(entries)).flatMap((it) => (it.action === "added" ? [[it.entry, it]] : [])),
  );
  return entries.map((entry) => ({ entry, added: added.get(entry.key) }));
}

/** Gives this session the goal and rules of another, by default the last one in this worktree. That one is unchanged. */
export async function continueSession(scope: SessionScope, { id, text, origin }: Request): Promise<Change[]> {
  const { runtime, ref } = scope;
  const quote = origin === "agent" && text ? await findQuote(scope, text) : undefined;
  if (origin === "agent" && !(quote && says(quote.text, "resumes") && !turnsDown(quote.text))) {
    throw forbidden(
      "Pass as text the exact words in which the user asked to go on with that conversation. Otherwise ask them to run `ccx session continue`.",
    );
  }
  const legacy = await runtime.store.read({ ...ref, session: await sourceOf(scope, id) }, readLegacy);

  return runtime.store.write(ref, async (stored) => {
    const at = runtime.now().toISOString();
    const own = [...(await stored.entries({ kind: "goal" })), ...(await stored.entries({ kind: "rule" }))];
    const [ids, texts] = [new Set(own.map((it) => it.id)), new Set(own.map((it) => it.text))];
    const taken: Entry[] = [];
    for (const { entry, added } of legacy.filter(({ entry }) => !ids.has(entry.id) && !texts.has(entry.text))) {
      // The original stays the suggestion. The event leads back to the user's words, and `forget` follows it.
      const copy = await stored.addEntry({
        ...entry,
        lasting: 0,
        details: { ...entry.details, echoes: entry.details.echoes ?? entry.id },
      });
      const cause = (entry.source ?? added?.source)?.address ?? null;
      taken.push(await stored.addEvent(copy, { action: "added", origin, at, cause, judge: added?.judge ?? null }));
    }
    if (taken.some(({ kind }) => kind === "goal")) {
      for (const goal of own.filter((it) => it.kind === "goal" && it.status === "active" && says(it.text, "resumes")))
        await stored.addEvent(goal, { action: "fulfilled", origin, at });
    }
    return taken.map(({ kind, id, text }) => ({
      ...({ action: "added", kind: kind === "goal" ? kind : "rule", scope: "session" } as const),
      ...{ id, text },
    }));
  });
}
