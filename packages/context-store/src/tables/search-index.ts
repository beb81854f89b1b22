import { type Range, rangeOf } from "../address.js";
import { IN_NUMBERS, keysOf } from "../drivers/driver.js";
import type { Address } from "../records.js";
import type { CorpusCounts, Posting, PostingsOptions, Reach } from "../types.js";
import type { Place } from "./sessions.js";

/** Longer ones are encoded data, and would not fit in PostgreSQL's index. */
const LONGEST_TERM = 200;
const MOST_COMPLETIONS = 8;
const TERMS = "(SELECT key FROM json_each(?))";

/** A turn's terms as they are stored with it. */
export function encodeTerms(terms: ReadonlyMap<string, number>): string {
  const kept = [...terms].filter(([term]) => term.length <= LONGEST_TERM);
  return `{${kept.map(([term, count]) => `${JSON.stringify(term)}:${count}`).join(",")}}`;
}

function lengthOf(encoded: string): number {
  return Object.values<number>(JSON.parse(encoded)).reduce((sum, count) => sum + count, 0);
}

async function addToTotals({ sql, owner }: Place, documents: number, length: number): Promise<void> {
  await sql.run(
    "UPDATE cc_owners SET documents = documents + ?, length = length + ? WHERE id = ?",
    ...[documents, length, owner],
  );
}

export async function indexTurn(place: Place, address: Address, terms: string): Promise<void> {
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

export async function unindexTurn(place: Place, address: Address, terms: string): Promise<void> {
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

export async function readCompletions({ sql, owner }: Place, stems: Iterable<string>): Promise<Map<string, number>> {
  // Letters bound the range, since only they have the same order in every collation.
  const [row] = await sql.all<{ found: string | null }>(
    `SELECT string_agg((SELECT string_agg(term || ' ' || frequency, ' ') FROM (SELECT term, frequency FROM cc_terms
       WHERE owner = ? AND term BETWEEN t.key || 'a' AND t.key || 'zzz' AND instr(term, t.key) = 1
       ORDER BY term LIMIT ${MOST_COMPLETIONS}) c), ' ') AS found FROM json_each(?) t`,
    owner,
    keysOf(stems),
  );
  return decodeFrequencies(row?.found);
}

export function reachOf({ session }: Place, reach: Reach): Range {
  return reach === "all" ? { first: 0, last: Number.MAX_SAFE_INTEGER } : rangeOf(session);
}

export async function readPostings(
  place: Place,
  terms: Iterable<string>,
  { reach, limit, among }: PostingsOptions,
): Promise<Map<string, Posting[]>> {
  const { first, last } = reachOf(place, reach);
  const [filter, ...values] = among ? [IN_NUMBERS, keysOf(among)] : ["BETWEEN ? AND ?", first, last];
  const rows = await place.sql.all<{ term: string; found: string | null }>(
    `SELECT t.key AS term, (SELECT string_agg(p.address || ',' || p.count || ',' || p.length, ',') FROM (
       SELECT address, count, length FROM cc_postings WHERE owner = ? AND term = t.key AND address ${filter}
       ORDER BY address DESC LIMIT ?) p) AS found FROM json_each(?) t`,
    ...[place.owner, ...values, limit, keysOf(terms)],
  );
  return new Map(rows.map(({ term, found }) => [term, decodePostings(found ?? "")]));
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
