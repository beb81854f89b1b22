// Takes out of a database the secrets that an earlier release did not recognise, before anything reads it.
import type { Driver, Sql, Transaction } from "./drivers/driver.js";
import type { EntryDetails, Role } from "./records.js";
import { encodeTerms, indexTurn, unindexTurn } from "./tables/search-index.js";
import { OLD_SECRETS, readValue, UNREDACTED, writeValue } from "./tables/values.js";

export interface Redactor {
  /** The text as it would be stored today, and the secrets that it held. `known` ones go even without their label. */
  redact(text: string, known?: readonly string[]): { text: string; secrets: string[] };
  fingerprint(role: Role, text: string): number;
}

const PAGE = 500;

interface Row {
  key: number;
  owner: number;
  text: string;
}
type TurnRow = Row & { role: Role; speaker: string | null; terms: string };
type EntryRow = Row & { details: string };

const ENTRIES = "SELECT serial AS key, owner, text, details FROM cc_entries";
const QUOTES = `SELECT serial AS key, (SELECT owner FROM cc_entries e WHERE e.serial = entry) AS owner, quote AS text
  FROM cc_events WHERE quote IS NOT NULL`;
const TURNS = "SELECT address AS key, owner, text, role, speaker, terms FROM cc_turns";

/** Each gives the number of secrets that it took out of a row. */
function cleaners(sql: Sql, { redact, fingerprint }: Redactor) {
  async function quote(row: Row, known?: string[]): Promise<number> {
    const { text, secrets } = redact(row.text, known);
    if (text !== row.text) await sql.run("UPDATE cc_events SET quote = ? WHERE serial = ?", text, row.key);
    return secrets.length;
  }

  async function entry(row: EntryRow, known?: string[]): Promise<number> {
    const { text, secrets } = redact(row.text, known);
    if (text === row.text && !known) return 0;
    // Keywords come from the whole message, in other letter case and in pieces.
    const { keywords: _, ...details }: EntryDetails = JSON.parse(row.details);
    await sql.run(
      "UPDATE cc_entries SET text = ?, details = ? WHERE serial = ?",
      text,
      JSON.stringify(details),
      row.key,
    );
    for (const it of await sql.all<Row>(`${QUOTES} AND entry = ?`, row.key))
      await quote(it, secrets.concat(known ?? []));
    return secrets.length;
  }

  async function turn({ key, owner, role, speaker, ...old }: TurnRow): Promise<number> {
    const { text, secrets } = redact(old.text);
    if (text === old.text) return 0;
    const terms = encodeTerms({ text, speaker });
    await unindexTurn({ sql, owner }, key, old.terms);
    if (text) await indexTurn({ sql, owner }, key, terms);
    await sql.run(
      "UPDATE cc_turns SET text = ?, terms = ?, fingerprint = ? WHERE address = ?",
      text,
      terms,
      fingerprint(role, text),
      key,
    );
    await sql.run("DELETE FROM cc_vectors WHERE address = ?", key);
    // A sentence that was kept apart may hold the secret without the words that gave it away.
    for (const it of await sql.all<EntryRow>(`${ENTRIES} WHERE address = ?`, key)) await entry(it, secrets);
    for (const it of await sql.all<Row>(`${QUOTES} AND cause = ?`, key)) await quote(it, secrets);
    return secrets.length;
  }

  const pass =
    <R extends Row>(query: string, clean: (row: R) => Promise<number>) =>
    async (after: number) => {
      const rows = await sql.all<R>(`${query} LIMIT ${PAGE}`, after);
      for (const row of rows) await addToCount(sql, row.owner, await clean(row));
      return rows.length === PAGE ? rows.at(-1)?.key : undefined;
    };
  return [
    pass(`${TURNS} WHERE address > ? ORDER BY address`, turn),
    pass(`${ENTRIES} WHERE serial > ? ORDER BY serial`, entry),
    pass(`${QUOTES} AND serial > ? ORDER BY serial`, quote),
  ];
}

async function addToCount(sql: Sql, owner: number, secrets: number): Promise<void> {
  if (secrets === 0) return;
  for (const { namespace } of await sql.all<{ namespace: string }>(
    "SELECT namespace FROM cc_owners WHERE id = ?",
    owner,
  )) {
    const before = Number((await readValue(sql, namespace, OLD_SECRETS)) ?? 0);
    await writeValue(sql, namespace, OLD_SECRETS, String(before + secrets));
  }
}

/** It works in pages and notes how far it came, so a hook that runs out of time leaves the rest to the next process. */
export async function redactStored(driver: Driver, redactor: Redactor): Promise<void> {
  async function nextPage(sql: Transaction): Promise<string | undefined> {
    await sql.lock("cc:redact");
    const noted = await readValue(sql, "", UNREDACTED);
    if (noted === undefined) return undefined;
    const [at = 0, after = -1] = noted.split(" ").map(Number);
    const pass = cleaners(sql, redactor)[at];
    const last = await pass?.(after);
    const next = pass && (last === undefined ? `${at + 1}` : `${at} ${last}`);
    await writeValue(sql, "", UNREDACTED, next);
    return next;
  }
  while (await driver.transaction("write", nextPage)) await new Promise(setImmediate);
}
