import { countTerms, indexTerms, searchTerms } from "@cc/tfidf/internal";
import { type Range, rangeOf } from "../address.js";
import { IN_NUMBERS, keysOf } from "../drivers/driver.js";
import type { Address, NewTurn } from "../records.js";
import type { CorpusCounts, Posting, PostingsOptions, Reach } from "../types.js";
import type { Place } from "./sessions.js";

/** Longer ones are encoded data, and would not fit in PostgreSQL's index. */
const LONGEST_TERM = 200;
const MOST_COMPLETIONS = 8;
const PER_COMPLETION = 40;
const TERMS = "(SELECT key FROM json_each(?))";

type Corpus = Pick<Place, "sql" | "owner">;

export interface IndexedTerm {
  /** How many of the owner's turns hold it. */
  frequency: number;
  postings: Posting[];
}

/** No word of a text begins with "@", so a speaker stays apart from a mention of them. */
export const speakerTerm = (term: string): string => `@${term}`;
export const speakerTerms = (speaker: string | null): string[] => searchTerms(speaker ?? "").map(speakerTerm);

/** The terms under which a turn is indexed, as they are stored with it. */
export function encodeTerms({ text, speaker }: Pick<NewTurn, "text" | "speaker">): string {
  const terms = countTerms(indexTerms(text).concat(text ? speakerTerms(speaker) : []));
  const kept = [...terms].filter(([term]) => term.length <= LONGEST_TERM);
  return `{${kept.map(([term, count]) => `${JSON.stringify(term)}:${count}`).join(",")}}`;
}

/** Parsing would have the engine keep a shape for each set of terms. No term holds a quote. */
function lengthOf(encoded: string): number {
  return encoded.split('":').reduce((sum, after) => sum + (Number.parseInt(after, 10) || 0), 0);
}

async function addToTotals({ sql, owner }: Corpus, documents: number, length: number): Promise<void> {
  await sql.run(
    "UPDATE cc_owners SET documents = documents + ?, length = length + ? WHERE id = ?",
    ...[documents, length, owner],
  );
}

export async function indexTurn(place: Corpus, address: Address, terms: string): Promise<void> {
  const { sql, owner } = place;
  const length = lengthOf(terms);
  await sql.run(
    "INSERT INTO cc_postings SELECT ?, key, ?, CAST(value AS INTEGER), ? FROM json_each(?)",
    ...[owner, address, length, terms],
  );
  await sql.run(
    `INSERT INTO cc_terms SELECT ?, key, 1 FROM json_each(?) WHERE true
     ON CONFLICT (owner, term) DO UPDATE SET frequency = cc_terms.frequency + 1`,
    ...[owner, terms],
  );
  await addToTotals(place, 1, length);
}

export async function unindexTurn(place: Corpus, address: Address, terms: string): Promise<void> {
  const { sql, owner } = place;
  await sql.run(`DELETE FROM cc_postings WHERE owner = ? AND term IN ${TERMS} AND address = ?`, owner, terms, address);
  await sql.run(`DELETE FROM cc_terms WHERE owner = ? AND term IN ${TERMS} AND frequency <= 1`, owner, terms);
  await sql.run(`UPDATE cc_terms SET frequency = frequency - 1 WHERE owner = ? AND term IN ${TERMS}`, owner, terms);
  await addToTotals(place, -1, -lengthOf(terms));
}

/** Terms and their counts come as one text, since rows cost more and no term has a space. */
function decodeFrequencies(encoded: string | null | undefined): Map<string, number> {
  const found = encoded?.split(" ") ?? [];
  const frequencies = new Map<string, number>();
  for (let at = 0; at < found.length; at += 2) frequencies.set(found[at] ?? "", Number(found[at + 1]));
  return frequencies;
}

export async function readCorpus({ sql, owner }: Place, terms: Iterable<string>): Promise<CorpusCounts> {
  // A join would let PostgreSQL read all of the owner's terms until it has statistics.
  const [row] = await sql.all<{ documents: number; length: number; found: string | null }>(
    `SELECT documents, length, (SELECT string_agg(t.key || ' ' ||
       (SELECT frequency FROM cc_terms WHERE owner = o.id AND term = t.key), ' ') FROM json_each(?) t) AS found
     FROM cc_owners o WHERE id = ?`,
    keysOf(terms),
    owner,
  );
  return { documents: row?.documents ?? 0, length: row?.length ?? 0, frequencies: decodeFrequencies(row?.found) };
}

export function reachOf({ session }: Place, reach: Reach): Range {
  return reach === "all" ? { first: 0, last: Number.MAX_SAFE_INTEGER } : rangeOf(session);
}

/**
 * In one statement: the corpus's totals, and each term that occurs, with as many of its newest postings as `sought`
 * asks for. A few terms that are longer than each of `beginnings` come too. `among` takes the place of `reach`.
 */
export async function readIndex(
  place: Place,
  sought: ReadonlyMap<string, number>,
  { reach = "all", among, beginnings = [] }: { reach?: Reach; among?: readonly Address[]; beginnings?: string[] },
): Promise<{ documents: number; length: number; terms: Map<string, IndexedTerm> }> {
  const { first, last } = reachOf(place, reach);
  const [filter, ...bounds] = among ? [IN_NUMBERS, keysOf(among)] : ["BETWEEN ? AND ?", first, last];
  const line = `term || ' ' || frequency || ' ' || COALESCE((SELECT string_agg(address || ',' || count || ',' || length, ',')
    FROM (SELECT address, count, length FROM cc_postings p WHERE p.owner = o.id AND p.term = c.term AND address ${filter}
    ORDER BY address DESC LIMIT ?) p), '')`;
  const exact = `(SELECT string_agg((SELECT ${line} FROM cc_terms c WHERE owner = o.id AND term = t.key), ' ')
    FROM json_each(?) t)`;
  // SQLite takes no column as a limit, so the terms come in two groups.
  const most = Math.max(0, ...sought.values());
  const [deep, shallow] = [true, false].map((isDeep) => [...sought].filter(([, limit]) => (limit === most) === isDeep));
  const group = (terms: [string, number][] = []) => [
    ...bounds,
    Math.max(0, ...terms.map(([, limit]) => limit)),
    keysOf(terms.map(([term]) => term)),
  ];
  // Digits and letters bound the range of longer terms, since only they have the same order in every collation.
  const [row] = await place.sql.all<
    Record<"documents" | "length", number> & Record<"deep" | "shallow" | "longer", string | null>
  >(
    `SELECT documents, length, ${exact} AS deep, ${exact} AS shallow,
       (SELECT string_agg((SELECT string_agg(${line}, ' ') FROM (SELECT term, frequency FROM cc_terms
         WHERE owner = o.id AND term BETWEEN t.key || '0' AND t.key || 'zzz' AND instr(term, t.key) = 1
         ORDER BY term LIMIT ${MOST_COMPLETIONS}) c), ' ') FROM json_each(?) t) AS longer
     FROM cc_owners o WHERE id = ?`,
    ...[...group(deep), ...group(shallow), ...bounds, PER_COMPLETION, keysOf(beginnings), place.owner],
  );
  const terms = new Map<string, IndexedTerm>();
  for (const fields of [row?.longer, row?.shallow, row?.deep].map((found) => found?.split(" ") ?? [])) {
    for (let at = 0; at < fields.length; at += 3) {
      terms.set(fields[at] ?? "", {
        frequency: Number(fields[at + 1]),
        postings: decodePostings(fields[at + 2] ?? ""),
      });
    }
  }
  return { documents: row?.documents ?? 0, length: row?.length ?? 0, terms };
}

export async function readPostings(place: Place, terms: Iterable<string>, { limit, ...where }: PostingsOptions) {
  const sought = new Map(Array.from(terms, (term) => [term, limit]));
  const index = await readIndex(place, sought, where);
  return new Map(Array.from(sought.keys(), (term) => [term, index.terms.get(term)?.postings ?? []]));
}

function decodePostings(encoded: string): Posting[] {
  const numbers: number[] = JSON.parse(`[${encoded}]`);
  const postings: Posting[] = [];
  for (let at = 0; at < numbers.length; at += 3) {
    postings.push({ address: numbers[at] ?? 0, count: numbers[at + 1] ?? 0, length: numbers[at + 2] ?? 0 });
  }
  return postings;
}

export async function countCorpusTerms({ sql, owner }: Place): Promise<number> {
  return (await sql.all<{ n: number }>("SELECT COUNT(*) AS n FROM cc_terms WHERE owner = ?", owner))[0]?.n ?? 0;
}
