import type { Address, Entry, SessionReader } from "@cc/context-store";
import { type CorpusCounts, searchTerms } from "@cc/tfidf/internal";
import { rulesInForce } from "../rules/list-rules.js";

/** Reading and counting stop here, which keeps a brief's cost flat. */
export const MOST_COUNTED = 1000;
const MOST_SALIENT = 250;
const MOST_RECENT = 40;
const WORK_RECORDS = 8;
const SEEDS = 6;
/** How many turns on each side of a match may belong to the same task. */
const REACH = 14;

/** All that a brief may draw on from the database. */
export interface Material {
  turns: number;
  goals: Entry[];
  rules: Entry[];
  done: Entry[];
  deadEnds: Entry[];
  remarks: Entry[];
  remarkCount: number;
  /** The question that each short answer answers, by the answer's address. */
  questions: Map<Address, string>;
  /** The turns that match the query, with scores up to 1. */
  matches: { address: Address; score: number }[];
  corpus?: CorpusCounts;
  /** The last conversation, while this one is new. */
  previous?: { id: string; rules: number };
}

function lastQuestion(text: string): string {
  const sentences = text.slice(-400).split(/(?<=[.!?])\s+|(?<=[。！？])|\n/);
  return (sentences.findLast((sentence) => /[?？]|か。?$/.test(sentence)) ?? "").trim();
}

async function readQuestions(stored: SessionReader, entries: readonly Entry[]): Promise<Map<Address, string>> {
  const addresses = entries.flatMap(({ details, source }) => (details.answer && source ? source.address - 1 : []));
  const turns = addresses.length > 0 ? await stored.turns({ addresses }) : [];
  return new Map(turns.map(({ address, text }) => [address + 1, lastQuestion(text)]));
}

async function readMatches(stored: SessionReader, query: string): Promise<Material["matches"]> {
  const { searchTurns } = await import("../recall/search-turns.js");
  const hits = await searchTurns(stored, query, { reach: "current", limit: SEEDS });
  return hits.map(({ turn, score }) => ({ address: turn.address, score: score / (hits[0]?.score ?? 1) }));
}

async function readRemarks(stored: SessionReader, matches: Material["matches"]): Promise<Entry[]> {
  const active = { kind: "remark", active: true } as const;
  const salient = await stored.entries({ ...active, order: "salience", limit: MOST_SALIENT });
  if (salient.length < MOST_SALIENT) return salient;
  const addresses = matches.flatMap(({ address }) =>
    Array.from({ length: 2 * REACH + 1 }, (_, at) => address - REACH + at),
  );
  const recent = await stored.entries({ ...active, order: "newest", limit: MOST_RECENT });
  const nearby = addresses.length > 0 ? await stored.entries({ ...active, addresses, limit: MOST_SALIENT }) : [];
  return [...new Map([...salient, ...recent, ...nearby].map((entry) => [entry.key, entry])).values()];
}

export async function gather(stored: SessionReader, query: string | undefined, rulesOnly: boolean): Promise<Material> {
  const turns = (await stored.info())?.turns ?? 0;
  const [first] = await stored.entries({ kind: "goal", active: true, limit: 1 });
  const latest = await stored.entries({ kind: "goal", active: true, order: "newest", limit: 50 });
  const rules = await rulesInForce(stored, MOST_COUNTED);
  const records = async (kind: "done" | "dead_end") =>
    rulesOnly ? [] : stored.entries({ kind, active: true, order: "newest", limit: WORK_RECORDS });
  const matches = query && !rulesOnly ? await readMatches(stored, query) : [];
  const remarks = rulesOnly ? [] : await readRemarks(stored, matches);
  return {
    turns,
    goals: first ? [first, ...latest.filter(({ key }) => key !== first.key).reverse()] : [],
    rules,
    done: await records("done"),
    deadEnds: await records("dead_end"),
    remarks,
    remarkCount:
      remarks.length < MOST_SALIENT
        ? remarks.length
        : await stored.countEntries({ kind: "remark", active: true, limit: MOST_COUNTED }),
    questions: await readQuestions(stored, remarks),
    matches,
    corpus: query ? await stored.corpus(searchTerms(query)) : undefined,
    previous:
      turns <= 1 && !rulesOnly && !rules.some(({ scope }) => scope === "session") ? await stored.previous() : undefined,
  };
}
