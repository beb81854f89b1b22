import type { Address, Entry, SessionReader, Turn } from "@cc/context-store";
import { type CorpusCounts, searchTerms } from "@cc/tfidf/internal";
import { rulesInForce } from "../rules/list-rules.js";
import { readSuggestions } from "../rules/suggestions.js";

// Reading stops at these, which keeps a brief's cost flat.
const MOST_RULES = 1000;
const MOST_SALIENT = 250;
const MOST_RECENT = 40;
const MOST_EARLIER = 100;
const MOST_COUNTED = 1000;
const WORK_RECORDS = 8;
const SEEDS = 6;
/** How many turns on each side of a match may belong to the same task. */
const REACH = 14;
/** How many of the user's turns may be pasted text alone, before the latest request is given up. */
const PROMPTS_BACK = 6;

/** All that a brief may draw on from the database. */
export interface Material {
  turns: number;
  goals: Entry[];
  rules: Entry[];
  /** Rules in force that are too old to be among `rules`. */
  unreadRules: number;
  done: Entry[];
  deadEnds: Entry[];
  remarks: Entry[];
  remarkCount: number;
  earlier: { entry: Entry; worth: number }[];
  /** The latest turn that holds words of the user's own, those words, and the agent's last answer since. */
  latest?: { turn: Turn; entries: Entry[]; answer?: Turn };
  /** What the agent said just before, by the address of the words that lean on it. */
  leanedOn: Map<Address, string>;
  /** The user's turns that match the query, with scores up to 1, and all their entries. */
  matches: { turn: Turn; score: number; entries: Entry[] }[];
  corpus?: CorpusCounts;
}

async function withEntries<T extends { turn: Turn }>(stored: SessionReader, found: readonly T[]) {
  const all = found.length > 0 ? await stored.entries({ addresses: found.map(({ turn }) => turn.address) }) : [];
  return found.map((it) => ({ ...it, entries: all.filter(({ source }) => source?.address === it.turn.address) }));
}

export async function readLatest(stored: SessionReader): Promise<Material["latest"]> {
  const prompts = await stored.turns({ last: PROMPTS_BACK, role: "user" });
  const latest = (
    await withEntries(
      stored,
      prompts.map((turn) => ({ turn })),
    )
  ).find(({ entries }) => entries.length > 0);
  if (!latest) return undefined;
  const [answer] = await stored.turns({ last: 1, role: "assistant" });
  // A reminder shares the fate of the rule that it repeats.
  const entries: Entry[] = [];
  for (const entry of latest.entries) {
    const id = entry.details.repeatOf;
    const [rule] = id ? await stored.entries({ from: "user", kind: "rule", id }) : [];
    entries.push(rule ? { ...entry, status: rule.status } : entry);
  }
  return { ...latest, entries, answer: answer && answer.turn > latest.turn.turn ? answer : undefined };
}

async function readMatches(stored: SessionReader, query: string): Promise<Material["matches"]> {
  const hits = await stored.search(query, { reach: "current", limit: SEEDS, neighbours: false });
  return withEntries(
    stored,
    hits.map(({ turn, score }) => ({ turn, score: score / (hits[0]?.score ?? 1) })),
  );
}

async function readRemarks(stored: SessionReader, matches: Material["matches"]): Promise<Entry[]> {
  const active = { kind: "remark", active: true } as const;
  const salient = await stored.entries({ ...active, order: "salience", limit: MOST_SALIENT });
  if (salient.length < MOST_SALIENT) return salient;
  const addresses = matches.flatMap(({ turn }) =>
    Array.from({ length: 2 * REACH + 1 }, (_, at) => turn.address - REACH + at),
  );
  const recent = await stored.entries({ ...active, order: "newest", limit: MOST_RECENT });
  const nearby = addresses.length > 0 ? await stored.entries({ ...active, addresses, limit: MOST_SALIENT }) : [];
  return [...new Map([...salient, ...recent, ...nearby].map((entry) => [entry.key, entry])).values()];
}

async function readLeanedOn(stored: SessionReader, entries: readonly Entry[]): Promise<Material["leanedOn"]> {
  const addresses = entries.flatMap(({ details, source }) =>
    (details.answer || details.refers) && source ? source.address - 1 : [],
  );
  const turns = addresses.length > 0 ? await stored.turns({ addresses }) : [];
  return new Map(turns.map(({ address, text }) => [address + 1, text]));
}

async function countUnread(stored: SessionReader, rules: readonly Entry[]): Promise<number> {
  if (rules.length < MOST_RULES) return 0;
  return (await rulesInForce(stored)).length - rules.length;
}

interface Wanted {
  session: string;
  query?: string;
  rulesOnly: boolean;
  now: Date;
}

export async function gather(stored: SessionReader, { session, query, rulesOnly, now }: Wanted): Promise<Material> {
  const turns = (await stored.info())?.turns ?? 0;
  const whole = async <T>(read: () => Promise<T[]>) => (rulesOnly ? [] : read());
  const records = (kind: "done" | "dead_end") =>
    whole(() => stored.entries({ kind, active: true, order: "newest", limit: WORK_RECORDS }));
  const [first] = await stored.entries({ kind: "goal", active: true, limit: 1 });
  const goals = first ? await stored.entries({ kind: "goal", active: true, order: "newest", limit: 50 }) : [];
  const rules = await rulesInForce(stored, MOST_RULES);
  const matches = query ? await whole(() => readMatches(stored, query)) : [];
  const remarks = turns > 0 ? await whole(() => readRemarks(stored, matches)) : [];
  const suggestions = await whole(() => readSuggestions(stored, MOST_EARLIER, now));
  const earlier = suggestions.filter(({ entry }) => entry.session !== session);
  return {
    turns,
    goals: first ? [first, ...goals.filter(({ key }) => key !== first.key).reverse()] : [],
    rules,
    unreadRules: await countUnread(stored, rules),
    done: await records("done"),
    deadEnds: await records("dead_end"),
    remarks,
    remarkCount:
      remarks.length < MOST_SALIENT
        ? remarks.length
        : await stored.countEntries({ kind: "remark", active: true, limit: MOST_COUNTED }),
    earlier,
    latest: turns > 0 && !rulesOnly ? await readLatest(stored) : undefined,
    leanedOn: await readLeanedOn(stored, [...rules, ...remarks, ...earlier.map(({ entry }) => entry)]),
    matches,
    corpus: query ? await stored.corpus(searchTerms(query)) : undefined,
  };
}
