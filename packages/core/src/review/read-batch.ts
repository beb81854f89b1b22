import type { Entry, SessionReader, Turn } from "@cc/context-store";
import { createClassifier } from "@cc/intent";
import { closenessTo } from "@cc/intent/relate";
import { type Listed, proseToReview, type ReviewInput } from "@cc/intent/review";
import { shorten } from "../brief/lines.js";
import { redact } from "../observe/redact.js";
import { rulesInForce } from "../rules/list-rules.js";
import { readSuggestions } from "../rules/suggestions.js";
import type { SessionScope } from "../runtime.js";

// A request holds at most this much, about 12,000 tokens of English in all.
export const MOST_TURNS = 30;
export const MOST_CHARACTERS = 16_000;
const MOST_RULES = 60;
const MOST_SUGGESTIONS = 10;
const LONGEST_RULE = 400;
const ANSWER_END = 140;

/** One request's worth of unreviewed turns. */
export interface Batch {
  /** All that the request settles, those with no prose too. */
  turns: Turn[];
  /** They are of a past conversation, which changes nothing outside it. */
  history: boolean;
  /** The turns and the entries that the request shows, in its order. A project rule has only its id. */
  shown: Turn[];
  listed: (Listed & { id: string; key?: number })[];
  input: ReviewInput;
}

interface Wanted {
  /** Leaves out the turns from before this time. */
  since?: string;
  /** Whether the reviewer may see the agent's words. */
  answers: boolean;
}

async function listEntries(stored: SessionReader, turns: readonly Turn[], words: string, scope: SessionScope) {
  const [first = 0, last = 0] = [turns[0]?.address, turns.at(-1)?.address];
  const saidLater = ({ source }: Entry) => source?.session === scope.ref.session && source.address > last;
  const saidHere = ({ source }: Pick<Entry, "source">) =>
    source !== null && source.address >= first && source.address <= last;
  const rules = (await rulesInForce(stored, 500)).filter((it) => !saidLater(it));
  const goals = (await stored.entries({ kind: "goal", order: "newest", limit: 50 })).filter((it) => !saidLater(it));
  const retired = await stored.entries({ from: "user", kind: "rule", active: false, order: "newest", limit: 50 });
  const events = await stored.events([...rules, ...goals, ...retired]);
  const eventsOf = ({ key }: Entry) => events.filter(({ entry }) => entry === key);
  const guessed = (entry: Entry) => saidHere(entry) && eventsOf(entry).every(({ judge }) => judge === "offline");
  const endedHere = (entry: Entry) =>
    eventsOf(entry).some((it) => it.judge === "offline" && saidHere(it) && it.action === entry.status);

  function markOf(rule: Entry): Listed["mark"] {
    if (rule.details.guard) return "fixed";
    return guessed(rule) ? "guess" : rule.details.temporary ? "hold" : rule.scope === "personal" ? "personal" : "rule";
  }
  const closeness = (text: string) => closenessTo(text)(words);
  const suggestions = (await readSuggestions(stored, 100, scope.runtime.now()))
    .map(({ entry }) => entry)
    .filter((it) => !saidHere(it) && !saidLater(it) && !rules.some(({ key }) => key === it.key))
    .filter((it) => (it.session === scope.ref.session && it.verdict) || closeness(it.text) >= 2);
  const { rules: shared } = await scope.runtime.project.readConfig();
  const all = [
    ...shared.map(({ id, text }) => ({ id, text, mark: "fixed" as const })),
    ...rules.map((rule) => ({ ...rule, mark: markOf(rule) })),
  ];
  // Of too many, the guesses stay, and then those that the new turns may touch.
  const weight = ({ mark, text }: Listed) => (mark === "guess" || mark === "hold" ? 100 : closeness(text));
  const kept =
    all.length > MOST_RULES
      ? all
          .toReversed()
          .sort((a, b) => weight(b) - weight(a))
          .slice(0, MOST_RULES)
      : all;
  const listed: Batch["listed"] = [
    ...all.filter((it) => kept.includes(it)),
    ...goals
      .filter((it) => it.status === "active" && guessed(it))
      .map((it) => ({ ...it, mark: "goal guess" as const })),
    ...retired.filter((it) => endedHere(it) && !it.details.temporary).map((it) => ({ ...it, mark: "ended" as const })),
    ...suggestions.slice(0, MOST_SUGGESTIONS).map((it) => ({ ...it, mark: "suggestion" as const })),
  ];
  const goal = goals.find((it) => !guessed(it) && (it.status === "active" || endedHere(it)));
  return { listed, goal };
}

export async function readBatch(scope: SessionScope, { since = "", answers }: Wanted): Promise<Batch | undefined> {
  const { runtime, ref } = scope;
  const waiting = await runtime.store.read(ref, (stored) =>
    stored.turns({ unreviewedSince: since, limit: MOST_TURNS }),
  );
  const classifier = createClassifier();
  const read: { turn: Turn; prose: string[] }[] = [];
  let characters = 0;
  for (const turn of waiting) {
    if (turn.pending !== waiting[0]?.pending) break;
    const prose = proseToReview(turn.text, (await classifier.classify(turn.text)).statements);
    characters += prose.join("").length;
    if (characters > MOST_CHARACTERS && read.length > 0) break;
    read.push({ turn, prose });
  }
  if (read.length === 0) return undefined;

  const turns = read.map(({ turn }) => turn);
  const shown = read.filter(({ prose }) => prose.length > 0);
  return runtime.store.read(ref, async (stored) => {
    const addresses = answers ? shown.flatMap(({ turn }) => (turn.turn > 0 ? turn.address - 1 : [])) : [];
    const before = (await stored.turns({ addresses })).filter(({ role }) => role === "assistant");
    const endBefore = ({ address }: Turn) =>
      before
        .find((it) => it.address === address - 1)
        ?.text.slice(-ANSWER_END)
        .replace(/\s+/g, " ")
        .replace(/^[\udc00-\udfff]/, "")
        .trim();
    const { listed, goal } = await listEntries(stored, turns, shown.flatMap(({ prose }) => prose).join("\n"), scope);
    const brief = (text: string) => shorten(redact(text), LONGEST_RULE);
    const input = {
      goal: goal && brief(goal.text),
      listed: listed.map(({ text, mark }) => ({ text: brief(text), mark })),
      turns: shown.map(({ turn, prose }) => ({ prose, before: endBefore(turn) })),
    };
    return { turns, history: turns[0]?.pending === "history", shown: shown.map(({ turn }) => turn), listed, input };
  });
}
