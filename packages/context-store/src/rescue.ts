import { closeSync, copyFileSync, existsSync, mkdtempSync, openSync, readSync, rmSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";
import { CcError } from "@cc/base";
import { renameFile } from "@cc/base/files";
import type { DatabaseSyncInstance as Database } from "@photostructure/sqlite";
import { SPAN } from "./address.js";
import type { Transaction, Value } from "./drivers/driver.js";
import { loadSqlite } from "./drivers/load-sqlite.js";
import { openSqlite } from "./drivers/sqlite.js";
import { faultOf } from "./drivers/sqlite-errors.js";
import { migrate } from "./migrate.js";
import { MIGRATIONS } from "./schema.js";
import { encodeTerms, indexTurn } from "./tables/search-index.js";

type Row = Record<string, Value>;

/** The search index, which is made anew from the turns. */
const DERIVED = ["cc_postings", "cc_terms"];
const HEADER = 100;
const PAGE = 4096;

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Has SQLite read the whole file. One that is only locked or unreadable does not count as damaged. */
export function isDamaged(path: string): boolean {
  let database: Database | undefined;
  try {
    database = new (loadSqlite().DatabaseSync)(path, { timeout: 3000 });
    return database.prepare("PRAGMA integrity_check(1)").get()?.integrity_check !== "ok";
  } catch (error) {
    return faultOf(error) === "damaged";
  } finally {
    database?.close();
  }
}

/**
 * Replaces a damaged SQLite file by one with all that can still be read, and keeps the old one beside it.
 * Conversations whose owner was lost go to `user`.
 */
export async function rescue(path: string, user: string, namespace = "default") {
  const folder = mkdtempSync(join(dirname(path), "rescue-"));
  const [fresh, kept] = [join(folder, "fresh.db"), `${path}.damaged-${Date.now()}`];
  try {
    const source = await openDamaged(path, folder);
    const driver = openSqlite(fresh, 1000);
    try {
      const version = Number(source?.prepare("PRAGMA user_version").get()?.user_version) || MIGRATIONS.length;
      if (version > MIGRATIONS.length) throw new CcError("DATABASE_TOO_NEW", `A newer CC made ${path}. Upgrade CC.`);
      await migrate(driver, MIGRATIONS.slice(0, version));
      await driver.transaction("write", async (sql) => {
        if (source) await copyTables(source, sql);
        if (version === 1) await sql.run("UPDATE cc_entries SET cuts = '[]' WHERE NOT json_valid(cuts)");
        await mendLinks(sql, `u:${user}`, namespace);
      });
      await migrate(driver);
      const counts = await driver.transaction("write", reindex);
      await driver.scrub();
      await driver.close();
      for (const end of ["", "-wal"]) if (existsSync(path + end)) renameFile(path + end, kept + end);
      rmSync(`${path}-shm`, { force: true });
      renameFile(fresh, path);
      return { ...counts, kept };
    } finally {
      source?.close();
      await driver.close();
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Opens a copy. If its header or its list of tables is gone, those of a new database stand in. */
async function openDamaged(path: string, folder: string): Promise<Database | undefined> {
  const model = join(folder, "model.db");
  const driver = openSqlite(model, 1000);
  await migrate(driver);
  await driver.close();
  const writer = new (loadSqlite().DatabaseSync)(model);
  writer.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  writer.close();
  const page = Buffer.alloc(PAGE);
  const file = openSync(model, "r");
  readSync(file, page);
  closeSync(file);
  // With no page count, SQLite goes by the file's size.
  page.writeUInt32BE(0, 28);

  for (const length of [0, HEADER, PAGE]) {
    const copy = join(folder, `copy-${length}.db`);
    for (const end of ["", "-wal"]) if (existsSync(path + end)) copyFileSync(path + end, copy + end);
    const target = openSync(copy, "r+");
    writeSync(target, page, 0, length, 0);
    closeSync(target);
    const database = attempt(() => new (loadSqlite().DatabaseSync)(copy));
    // This makes SQLite read a file that is shorter than its header says.
    attempt(() => database?.exec("PRAGMA writable_schema = ON"));
    if (attempt(() => database?.prepare("SELECT text FROM cc_turns"))) return database;
    database?.close();
  }
  return undefined;
}

async function copyTables(source: Database, sql: Transaction): Promise<void> {
  for (const { name, wr } of await sql.all<{ name: string; wr: number }>("PRAGMA main.table_list")) {
    if (!name.startsWith("cc_") || DERIVED.includes(name)) continue;
    const rows = wr ? (attempt(() => source.prepare(`SELECT * FROM ${name}`).all()) ?? []) : readable(source, name);
    for (const row of rows as Iterable<Row>) {
      const values = Object.values(row);
      await sql.run(`INSERT OR IGNORE INTO ${name} VALUES (${values.map(() => "?")})`, ...values).catch(() => {});
    }
  }
}

/** A table's rows in order. At a bad page, it looks for the nearest key from which reading goes on. */
function* readable(source: Database, table: string): Generator<Row> {
  const query = attempt(() => source.prepare(`SELECT rowid AS cc_key, * FROM ${table} WHERE rowid >= ? LIMIT 1`));
  const read = (key: number) => attempt(() => query?.all(key) as Row[] | undefined);
  for (let key = 0; query; ) {
    let [bad, step] = [key - 1, 1];
    for (; !read(bad + step); step *= 2) if (step > Number.MAX_SAFE_INTEGER) return;
    let good = bad + step;
    while (good - bad > 1) {
      const middle = bad + Math.floor((good - bad) / 2);
      if (read(middle)) good = middle;
      else bad = middle;
    }
    const { cc_key: found, ...row } = read(good)?.[0] ?? {};
    if (typeof found !== "number") return;
    yield row;
    key = Math.max(found, good) + 1;
  }
}

/** Gives rows whose session or owner was lost a new one, and drops those that can no longer be read back. */
async function mendLinks(sql: Transaction, owner: string, namespace: string): Promise<void> {
  await sql.run("DELETE FROM cc_turns WHERE NOT json_valid(intents)");
  await sql.run("DELETE FROM cc_entries WHERE NOT json_valid(details)");
  await sql.run("DELETE FROM cc_events WHERE entry NOT IN (SELECT serial FROM cc_entries)");
  await sql.run("DELETE FROM cc_vectors WHERE address NOT IN (SELECT address FROM cc_turns)");
  const uses = `(SELECT owner, session, at, address FROM cc_turns UNION ALL SELECT owner, session, at, address FROM cc_entries)`;
  await sql.run(
    `INSERT OR IGNORE INTO cc_sessions (id, owner, name, created_at, updated_at, activity, ended, turns)
     SELECT session, owner, 'rescued-' || session, MIN(at), MAX(at), 0, 0, COALESCE(MAX(address) % ${SPAN} + 1, 0)
     FROM ${uses} WHERE session NOT NULL GROUP BY session`,
  );
  const lost = await sql.all<{ owner: number }>(
    `SELECT owner FROM ${uses} UNION SELECT owner FROM cc_sessions EXCEPT SELECT id FROM cc_owners`,
  );
  // Of several lost owners, any could be another person.
  for (const { owner: id } of lost) {
    for (const name of [...(lost.length === 1 ? [owner] : []), `u:rescued-${id}`]) {
      await sql.run("INSERT OR IGNORE INTO cc_owners (id, namespace, name) VALUES (?, ?, ?)", id, namespace, name);
    }
  }
}

async function reindex(sql: Transaction): Promise<{ turns: number; rules: number }> {
  for (const table of DERIVED) await sql.run(`DELETE FROM ${table}`);
  await sql.run("UPDATE cc_owners SET documents = 0, length = 0");
  const turns = await sql.all<{ address: number; owner: number; text: string; speaker: string | null }>(
    "SELECT address, owner, text, speaker FROM cc_turns WHERE text <> ''",
  );
  for (const { address, owner, ...turn } of turns) {
    const terms = encodeTerms(turn);
    await sql.run("UPDATE cc_turns SET terms = ? WHERE address = ?", terms, address);
    await indexTurn({ sql, owner }, address, terms);
  }
  const [rules] = await sql.all<{ n: number }>("SELECT COUNT(*) AS n FROM cc_entries WHERE kind = 'rule'");
  return { turns: turns.length, rules: rules?.n ?? 0 };
}
