import { closeSync, existsSync, mkdirSync, openSync, rmSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { CcError } from "@cc/base";
import type { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite";
import { type Driver, type Transaction, type Value, withoutNul } from "./driver.js";
import { loadSqlite } from "./load-sqlite.js";
import { retry } from "./retry.js";
import { explain, faultOf } from "./sqlite-errors.js";

export const MEMORY = ":memory:";
const LONGEST_LOG = 2 ** 20;

function connect(path: string): DatabaseSyncInstance {
  const leftovers = [`${path}-wal`, `${path}-shm`].filter((file) => path !== MEMORY && existsSync(file));
  if (path !== MEMORY && !existsSync(path)) {
    // A process may still hold these for a file that was deleted, and sharing them would damage the new one.
    for (const file of leftovers) rmSync(file, { force: true });
    // SQLite gives its other files the mode of this one.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    closeSync(openSync(path, "a", 0o600));
  }
  return new (loadSqlite().DatabaseSync)(path);
}

/** Tells whether the file and its log are still the ones that were opened. SQLite goes on writing to deleted ones. */
function watchFiles(path: string): () => boolean {
  const files = path === MEMORY ? [] : [resolve(path), resolve(`${path}-wal`)];
  const inodesNow = () => files.map((file) => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino);
  let inodes = inodesNow().slice(0, 1);
  return () => {
    const found = inodesNow();
    if (inodes.some((inode, at) => inode !== undefined && inode !== found[at])) return false;
    inodes = found;
    return true;
  };
}

/**
 * The library leaves its statements open at close, so SQLite keeps the log, and the next process reads all of it.
 * A checkpoint waits for the disk, so it is made only once the log is worth it.
 */
function trimLog(database: DatabaseSyncInstance, path: string): void {
  try {
    if (statSync(`${path}-wal`).size < Math.min(LONGEST_LOG, statSync(path).size / 8)) return;
    database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch {
    // The log is as safe a place as the file, and the next writer tries again.
  }
}

function sqlOf(database: DatabaseSyncInstance): Transaction {
  const statements = new Map<string, StatementSyncInstance>();
  function prepared(text: string): StatementSyncInstance {
    // SQLite plans a statement anew at each call if its limit is a bare parameter.
    const statement = statements.get(text) ?? database.prepare(text.replaceAll("LIMIT ?", "LIMIT 0 + ?"));
    statements.set(text, statement);
    return statement;
  }
  return {
    all: async <Row>(text: string, ...values: Value[]) => prepared(text).all(...values.map(withoutNul)) as Row[],
    run: async (text, ...values) => void prepared(text).run(...values.map(withoutNul)),
    // A writing transaction holds the whole file.
    lock: async () => {},
  };
}

/** A file that many processes may share, or with `MEMORY` a database that ends with this one. */
export function openSqlite(path: string, timeoutMs: number): Driver {
  let database: DatabaseSyncInstance;
  try {
    database = connect(path);
  } catch (error) {
    throw explain(error, path);
  }
  const sql = sqlOf(database);
  let queue: Promise<unknown> = Promise.resolve();
  let configured = path === MEMORY;
  const inPlace = watchFiles(path);

  function checkInPlace(): void {
    if (inPlace()) return;
    const message = `The database ${path} was deleted or replaced while in use, so this call had no effect. Restore a backup, or try again to go on without it.`;
    throw new CcError("DATABASE_REPLACED", message);
  }

  /** One connection runs one job at a time. SQLite's own wait for a lock would stop the event loop. */
  function inTurn<T>(job: () => Promise<T>): Promise<T> {
    const attempt = () => {
      const result = queue.then(() => {
        if (!database.isOpen) throw new CcError("CLOSED", "The database is closed. Open it again.");
        return job();
      });
      queue = result.catch(() => {});
      return result;
    };
    return retry(attempt, { mayPass: (error) => faultOf(error) === "busy", timeoutMs, longestPauseMs: 16 }).catch(
      (error) => Promise.reject(explain(error, path)),
    );
  }

  /** Left until the first write, so that a file which is refused stays as it was. */
  function configure(): void {
    if (configured) return;
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON");
    configured = true;
  }

  return {
    dialect: {
      serial: "INTEGER PRIMARY KEY",
      integerKey: "INTEGER PRIMARY KEY",
      bytes: "BLOB",
      clustered: "WITHOUT ROWID",
    },
    name: path,

    transaction: (mode, work) =>
      inTurn(async () => {
        if (mode === "write") configure();
        database.exec(mode === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
        try {
          const result = await work(sql);
          checkInPlace();
          database.exec("COMMIT");
          return result;
        } finally {
          if (database.isTransaction) database.exec("ROLLBACK");
        }
      }),

    readVersion: async () => (await sql.all<{ user_version: number }>("PRAGMA user_version"))[0]?.user_version ?? 0,
    writeVersion: async (_, version) => database.exec(`PRAGMA user_version = ${version}`),

    async scrub() {
      if (path === MEMORY) return;
      // secure_delete misses the copies that moving rows between pages left behind.
      await inTurn(async () => database.exec("VACUUM"));
      await inTurn(async () => {
        const [result] = await sql.all<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)");
        if (result?.busy) throw Object.assign(new Error("a reader still sees the erased text"), { errcode: 5 });
      });
    },

    async close() {
      await queue;
      if (!database.isOpen) return;
      if (configured && path !== MEMORY && inPlace()) trimLog(database, path);
      database.close();
    },
  };
}
