import { CcError, codeOf, messageOf } from "@cc/tfidf/internal";
import type { PoolClient } from "pg";
import { type Driver, type Transaction, type Value, withoutNul } from "./driver.js";
import { retry } from "./retry.js";

const INT8 = 20;
const LOCK_TIMEOUT = "55P03";
/** Lost connections, a server that starts or stops, too many clients, deadlocks and serialisation failures. */
const PASSING = /^(?:08|57P0[123]|53300|40001|40P01|ECONNRESET|EPIPE)/;

const translations = new Map<string, { name: string; text: string }>();

function translate(sqlite: string): { name: string; text: string } {
  let query = translations.get(sqlite);
  if (!query) {
    let count = 0;
    const text = sqlite
      .replaceAll("json_each(?)", "json_each_text(CAST(? AS json))")
      .replaceAll("instr(", "strpos(")
      .replaceAll("?", () => `$${++count}`);
    query = { name: `cc${translations.size}`, text };
    translations.set(sqlite, query);
  }
  return query;
}

function sqlOf(client: PoolClient): Transaction {
  const all = async <Row>(text: string, ...values: Value[]) =>
    (await client.query({ ...translate(text), values: values.map(withoutNul) })).rows as Row[];
  return {
    all,
    run: async (text, ...values) => void (await all(text, ...values)),
    lock: async (name) => void (await all("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", name)),
  };
}

/** A pool of connections that outlives a restart of the server. */
export async function openPostgres(url: string, timeoutMs: number): Promise<Driver> {
  if (!URL.canParse(url.replace("@/", "@localhost/"))) {
    throw new CcError("INVALID_INPUT", "The database URL is not valid. Write postgres://USER:PASSWORD@HOST/NAME.");
  }
  const name = url.replace(/\/\/.*@/, "//").replace(/\?.*/, "");
  const { default: pg } = await import("pg");
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: Math.max(timeoutMs, 250),
    lock_timeout: Math.max(timeoutMs, 1),
    allowExitOnIdle: true,
    types: { getTypeParser: (type, format) => (type === INT8 ? Number : pg.types.getTypeParser(type, format)) },
  });
  // A broken connection fails its next query, and the pool drops it. Unheard, its event would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  let reached = false;

  function mayPass(error: unknown): boolean {
    if (error instanceof CcError) return false;
    const code = codeOf(error) ?? "";
    // A server that was never reached is more likely a wrong URL than a restart.
    if (code === "ECONNREFUSED" || code === "ENOENT") return reached;
    return PASSING.test(code) || /^Connection terminated|not queryable|timeout exceeded/.test(messageOf(error));
  }

  function explain(cause: unknown): unknown {
    const code = codeOf(cause);
    if (cause instanceof CcError || (code === undefined && reached && !mayPass(cause))) return cause;
    if (code === LOCK_TIMEOUT) {
      return new CcError("DATABASE_BUSY", `The database ${name} is locked by another process. Try again.`, { cause });
    }
    const message = `The database ${name} cannot be used (${messageOf(cause) || code}). Check the server and the URL.`;
    return new CcError("DATABASE_UNAVAILABLE", message, { cause });
  }

  async function attempt<T>(mode: "read" | "write", work: (sql: Transaction) => Promise<T>): Promise<T> {
    if (pool.ending) throw new CcError("CLOSED", "The database is closed. Open it again.");
    const client = await pool.connect();
    reached = true;
    try {
      await client.query(mode === "write" ? "BEGIN" : "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
      const result = await work(sqlOf(client));
      // A write whose COMMIT got no answer may have taken effect, so it must not run again.
      await client.query("COMMIT").catch((error) => Promise.reject(mode === "write" ? explain(error) : error));
      client.release();
      return result;
    } catch (error) {
      await client.query("ROLLBACK").then(
        () => client.release(),
        () => client.release(true),
      );
      throw error;
    }
  }

  return {
    dialect: {
      serial: "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
      integerKey: "BIGINT PRIMARY KEY",
      bytes: "BYTEA",
      clustered: "",
    },
    name,

    transaction: (mode, work) =>
      retry(() => attempt(mode, work), { mayPass, timeoutMs, longestPauseMs: 400 }).catch((error) =>
        Promise.reject(explain(error)),
      ),

    async readVersion(sql) {
      const tables = await sql.all(
        "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'cc_schema'",
      );
      if (tables.length === 0) return 0;
      return (await sql.all<{ version: number }>("SELECT MAX(version) AS version FROM cc_schema"))[0]?.version ?? 0;
    },

    async writeVersion(sql, version) {
      await sql.run("CREATE TABLE IF NOT EXISTS cc_schema (version INTEGER NOT NULL)");
      await sql.run("INSERT INTO cc_schema VALUES (?)", version);
    },

    // Rewriting a shared server's tables would lock out everyone else, and its log and backups would keep the text.
    scrub: async () => {},

    async close() {
      if (!pool.ending) await pool.end();
    },
  };
}
