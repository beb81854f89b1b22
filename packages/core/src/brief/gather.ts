import type { Address, Entry, SessionReader, Turn } from "@cc/context-store";
import { type CorpusCounts, searchTerms } from "@cc/tfidf/internal";
import { rulesInForce } from "../rules/list-rules.js";
import { readSuggestions } from "../rules/suggestions.js";

// Reading stops at these, which keeps a brief's cost flat.
const MOST_RULES = 1000;
const MOST_SALIENT = 250;
const MOST_RECENT = 40;
const MOST_EARLIER = 60;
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
  const [prompts, [answer]] = await Promise.all([
    stored.turns({ last: PROMPTS_BACK, role: "user" }),
    stored.turns({ last: 1, role: "assistant" }),
  ]);
  const said = await withEntries(
    stored,
    prompts.map((turn) => ({ turn })),
  );
  const latest = said.find(({ entries }) => entries.length > 0);
  if (!latest) return undefined;
  // A reminder shares the fate of the rule that it repeats.
  const entries = await Promise.all(
    latest.entries.map(async (entry) => {
      const id = entry.details.repeatOf;
      const [rule] = id ? await stored.entries({ from: "user", kind: "rule", id }) : [];
      return rule ? { ...entry, status: rule.status } : entry;
    }),
  );
  return { ...latest, entries, answer: answer && answer.turn > latest.turn.turn ? answer : undefined };
}

async function readMatches(stored: SessionReader, query: string): Promise<Material["matches"]> {
  const hits = await stored.search(query, { reach: "current", limit: SEEDS, neighbours: false });
  return withEntries(
    stored,
    hits.map(({ turn, score }) => ({ turn, score: score / (hits[0]?.score ?? 1) })),
  );
}

async function readRemarks(stored: SessionReader, matching: Promise<Material["matches"]>): Promise<Entry[]> {
  const active = { kind: "remark", active: true } as const;
  const salient = await stored.entries({ ...active, order: "salience", limit: MOST_SALIENT });
  if (salient.length < MOST_SALIENT) return salient;
  const addresses = (await matching).flatMap(({ turn }) =>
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

/** What does not depend on another answer is asked at once, which PostgreSQL answers in one round trip. */
export async function gather(stored: SessionReader, { session, query, rulesOnly, now }: Wanted): Promise<Material> {
  const whole = async <T>(read: () => Promise<T[]>) => (rulesOnly ? [] : read());
  const records = (kind: "done" | "dead_end") =>
    whole(() => stored.entries({ kind, active: true, order: "newest", limit: WORK_RECORDS }));
  const matching = whole(async () => (query ? readMatches(stored, query) : []));
  const [info, [first], goals, rules, matches, remarks, suggestions, done, deadEnds, latest, corpus] =
    await Promise.all([
      stored.info(),
      stored.entries({ kind: "goal", active: true, limit: 1 }),
      stored.entries({ kind: "goal", active: true, order: "newest", limit: 50 }),
      rulesInForce(stored, MOST_RULES),
      matching,
      whole(() => readRemarks(stored, matching)),
      whole(() => readSuggestions(stored, MOST_EARLIER, now)),
      records("done"),
      records("dead_end"),
      rulesOnly ? undefined : readLatest(stored),
      query ? stored.corpus(searchTerms(query)) : undefined,
    ]);
  const earlier = suggestions.filter(({ entry }) => entry.session !== session);
  const [unreadRules, remarkCount, leanedOn] = await Promise.all([
    countUnread(stored, rules),
    remarks.length < MOST_SALIENT
      ? remarks.length
      : stored.countEntries({ kind: "remark", active: true, limit: MOST_COUNTED }),
    readLeanedOn(stored, [...rules, ...remarks, ...earlier.map(({ entry }) => entry)]),
  ]);
  return {
    turns: info?.turns ?? 0,
    goals: first ? [first, ...goals.filter(({ key }) => key !== first.key).reverse()] : [],
    ...{ rules, unreadRules, done, deadEnds, remarks, remarkCount, earlier, latest, leanedOn, matches, corpus },
  };
}
