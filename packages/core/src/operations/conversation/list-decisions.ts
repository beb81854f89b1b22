import type { Entry } from "@cc/context-store";
import { z } from "zod";
import { isOpen, readImported, readSuggestions } from "../../rules/suggestions.js";
import { clip } from "../clip.js";
import { defineOperation, reads } from "../operation.js";
import { DEFAULT_SESSION } from "./choose-session.js";
import { describeSessions, sessionSummary } from "./describe-session.js";
import { filledText, scope } from "./schemas.js";

/** Characters of its message that are shown on each side of a statement. */
const AROUND = 160;
/** The newest rules in force that are looked at for a mark. */
const MOST_RULES = 2000;

const statement = z.object({
  id: z.string(),
  text: z.string(),
  scope,
  session: z.string().nullable(),
  times: z.int(),
  source: z.object({ turn: z.int(), at: z.string(), passage: z.string() }).nullable(),
  file: z.object({ path: z.string(), line: z.int() }).optional().describe("The instruction file that it is from"),
});
type Statement = z.output<typeof statement>;

const output = z.object({
  contradictions: z.array(z.object({ rule: statement, other: statement })),
  suggestions: z.array(statement),
  more: z.boolean().describe("There are further suggestions"),
  sessions: z.array(sessionSummary),
});

/** The reply of `list_decisions`. */
export type DecisionsReply = z.output<typeof output>;

function toStatement(
  { id, text, scope, session, repeats, source, at, details: { file } }: Entry,
  message = "",
): Statement {
  const start = message.indexOf(text);
  const passage = start < 0 ? text : clip(message, text.length + 2 * AROUND, start - AROUND);
  return {
    id,
    text,
    scope,
    session,
    times: repeats + 1,
    source: source && { turn: source.turn, at, passage },
    ...(file && { file }),
  };
}

export const listDecisions = defineOperation({
  name: "list_decisions",
  description:
    "What waits for the user in any session: rules marked as contradicting, and suggestions, each with the passage that it came from.",
  input: z.strictObject({ limit: z.int().min(1).max(1000).default(50), session_id: filledText.optional() }),
  output,
  annotations: reads,
  async handler({ limit, session_id }, scope) {
    const { runtime, caller } = scope;
    const shared = (await runtime.project.readConfig()).rules.map(
      ({ id, text }): Statement => ({ id, text, scope: "project", session: null, times: 1, source: null }),
    );
    const ref = { session: session_id ?? caller.session ?? DEFAULT_SESSION, user: caller.user };
    const found = await runtime.store.read(ref, async (stored) => {
      const newest = { from: "user", kind: "rule", active: true, order: "newest", limit: MOST_RULES } as const;
      const rules = (await stored.entries(newest)).filter(({ scope }) => scope !== "project");
      const marked = rules.filter(({ contradicts }) => contradicts);
      const others = rules.filter(({ id }) => marked.some(({ contradicts }) => contradicts === id));
      const spoken = (await readSuggestions(stored, limit + 1, runtime.now())).map(({ entry }) => entry);
      const ranked = [...(await readImported(stored)).filter(isOpen), ...spoken];
      const suggested = ranked.slice(0, limit);

      const addresses = [...marked, ...others, ...suggested].flatMap(({ source }) => source?.address ?? []);
      const turns = addresses.length > 0 ? await stored.turns({ addresses }) : [];
      const texts = new Map(turns.map(({ address, text }) => [address, text]));
      const describe = (entry: Entry) => toStatement(entry, texts.get(entry.source?.address ?? -1));
      const targets = [...others.map(describe), ...shared];
      const pairs = marked.flatMap((rule) => {
        const other = targets.find(({ id }) => id === rule.contradicts);
        return other ? [[[rule.id, other.id].sort().join(), { rule: describe(rule), other }] as const] : [];
      });
      const contradictions = [...new Map(pairs).values()];
      return { contradictions, suggestions: suggested.map(describe), more: ranked.length > limit };
    });
    const all = [...found.contradictions.flatMap(({ rule, other }) => [rule, other]), ...found.suggestions];
    const ids = all.flatMap(({ session }) => session ?? []);
    return { ...found, sessions: await describeSessions(scope, ids) };
  },
});
