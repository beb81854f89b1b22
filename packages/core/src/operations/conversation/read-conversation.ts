import { CcError } from "@cc/base";
import type { Entry, Turn } from "@cc/context-store";
import { z } from "zod";
import { ownProse } from "../../observe/prose-of.js";
import { defineOperation, reads } from "../operation.js";
import { describeSession, sessionSummary } from "./describe-session.js";
import { filledText, role, status } from "./schemas.js";

const span = z.object({ start: z.int(), end: z.int() });
type Span = z.output<typeof span>;

const message = z.object({
  turn: z.int(),
  role,
  at: z.string(),
  text: z.string().describe("Empty once erased"),
  length: z.int().describe("Of the whole text"),
  pasted: z.array(span).describe("Lines that hold none of the user's own prose"),
  captured: z.array(span.extend({ id: z.string(), kind: z.enum(["rule", "goal", "suggestion"]), status })),
});

const output = z.object({
  session: sessionSummary,
  goals: z.array(z.object({ id: z.string(), text: z.string() })).describe("In force, the present one first"),
  from: z.int(),
  messages: z.array(message),
});

/** The reply of `read_conversation`. */
export type ConversationReply = z.output<typeof output>;

/** The runs of lines that no stretch of `prose` touches. `prose` is in the order of the text. */
export function pastedSpans(text: string, prose: readonly string[]): Span[] {
  const spans: Span[] = [];
  let from = 0;
  const addGap = (until: number) => {
    const start = from === 0 ? 0 : text.indexOf("\n", from - 1) + 1 || until;
    const end = until === text.length ? until : text.lastIndexOf("\n", until) + 1;
    if (end > start && text.slice(start, end).trim()) spans.push({ start, end });
  };
  for (const stretch of prose) {
    const start = text.indexOf(stretch, from);
    if (start < 0) continue;
    addGap(start);
    from = start + stretch.length;
  }
  addGap(text.length);
  return spans;
}

function capturedIn(text: string, entries: readonly Entry[]): z.output<typeof message>["captured"] {
  return entries.flatMap(({ id, kind, status, lasting, verdict, text: words }) => {
    const suggested = kind === "remark" && status === "active" && (verdict ? verdict === "suggested" : lasting > 0);
    const what = kind === "rule" || kind === "goal" ? kind : suggested && "suggestion";
    const start = text.indexOf(words);
    return what && start >= 0 ? { id, kind: what, status, start, end: start + words.length } : [];
  });
}

async function toMessage({ turn, role, at, text: whole, address }: Turn, entries: readonly Entry[], length: number) {
  const text = whole.slice(0, length).replace(/[\ud800-\udbff]$/, "");
  const own = entries.filter(({ source }) => source?.address === address);
  const pasted = role === "user" && text ? pastedSpans(text, await ownProse(text)) : [];
  return { turn, role, at, text, length: whole.length, pasted, captured: capturedIn(text, own) };
}

export const readConversation = defineOperation({
  name: "read_conversation",
  description: "A page of a session's messages, with what was pasted and what was captured in each.",
  input: z.strictObject({
    session_id: filledText,
    from: z.int().min(0).optional().describe("The first turn. By default the page is the last"),
    limit: z.int().min(1).max(200).default(50),
    length: z.int().min(1).default(10_000).describe("The most characters of each message"),
  }),
  output,
  annotations: reads,
  async handler({ session_id, from: wanted = Infinity, limit, length }, { runtime, caller }) {
    const ref = { session: session_id, user: caller.user };
    const { turns, entries, ...rest } = await runtime.store.read(ref, async (stored) => {
      const info = await stored.info();
      if (!info) throw new CcError("SESSION_NOT_FOUND", `There is no session "${session_id}".`);
      const from = wanted < info.turns ? wanted : Math.max(0, info.turns - limit);
      const addresses = Array.from({ length: Math.min(limit, info.turns - from) }, (_, n) => stored.address(from + n));
      const goals = await stored.entries({ kind: "goal", active: true, order: "newest", limit: 50 });
      return {
        session: await describeSession(stored, info),
        goals: goals.map(({ id, text }) => ({ id, text })),
        from,
        turns: addresses.length > 0 ? await stored.turns({ addresses }) : [],
        entries: addresses.length > 0 ? await stored.entries({ addresses }) : [],
      };
    });
    const inOrder = turns.toSorted((a, b) => a.turn - b.turn);
    return { ...rest, messages: await Promise.all(inOrder.map((turn) => toMessage(turn, entries, length))) };
  },
});
