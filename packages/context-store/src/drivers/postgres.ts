import { CcError } from "@cc/base";
import type { QueryConfig, QueryResult } from "pg";
import { type Driver, type Transaction, type Value, withoutNul } from "./driver.js";
import { explain, isAnswer, mayPass, unansweredCommit } from "./postgres-errors.js";
import { shareConnections } from "./postgres-pool.js";
import { retry } from "./retry.js";

// Both are named, whatever the server's default: a write must see what the last holder of its lock committed.
const BEGIN = {
  read: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
  write: "BEGIN ISOLATION LEVEL READ COMMITTED",
};

const translations = new Map<string, { name: string; text: string }>();

function translate(sqlite: string): { name: string; text: string } {
  let query = translations.get(sqlite);
  if (!query) {
    let count = 0;
    const text = sqlite
      // As an array, a set of keys is looked up in the index. As a join, it is often matched against a whole table.
      .replaceAll(/(?<!NOT )IN \((SELECT [\w ()]+ FROM json_each\(\?\))\)/g, "= ANY(ARRAY($1))")
      .replaceAll("json_each(?)", "json_each_text(CAST(? AS json))")
      .replaceAll("json_array(", "json_build_array(")
      .replaceAll("instr(", "strpos(")
      .replaceAll("?", () => `$${++count}`);
    query = { name: `cc${translations.size}`, text };
    translations.set(sqlite, query);
  }
  return query;
}

/** Connections that are known to reach the server itself, and no pooler. */
const direct = new WeakSet<object>();

/** A named statement is planned once, but stays with the server's process, which a pooler changes at will. */
function sqlOf(send: (query: QueryConfig) => Promise<QueryResult>, client: object): Transaction {
  async function all<Row>(sqlite: string, ...values: Value[]) {
    const { name, text } = translate(sqlite);
    const query = { name: direct.has(client) ? name : undefined, text, values: values.map(withoutNul) };
    return (await send(query)).rows as Row[];
  }
  // A failure aborts the transaction, so the next statement that is waited for reports it.
  const run = async (text: string, ...values: Value[]) => void all(text, ...values).catch(() => {});
  return { all, run, lock: (name) => run("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", name) };
}

/** The URL without its user, password and options. */
function nameOf(url: string): string {
  // A URL for a socket has a user and no host, which the standard does not allow.
  const standard = url.replace("@/", "@localhost/");
  const { host, pathname, hash } = URL.canParse(standard) ? new URL(standard) : { host: "", pathname: "@", hash: "" };
  if (!`${pathname}${hash}`.includes("@")) return `postgres://${host}${pathname}`;
  const form = "postgres://USER:PASSWORD@HOST/NAME";
  throw new CcError("INVALID_INPUT", `The database URL is not valid. Write ${form}, and percent-encode the password.`);
}

/** Connections that outlive a restart of the server. */
export async function openPostgres(url: string, timeoutMs: number): Promise<Driver> {
  const name = nameOf(url);
  const silenceMs = Math.min(Math.max(timeoutMs * 6, 10_000), 2 ** 31 - 1);
  const connections = await shareConnections(url, { connectMs: Math.max(timeoutMs, 250), silenceMs });
  // These are set for each transaction, because a pooler refuses them at the start of a connection.
  const settings = [
    `SET LOCAL lock_timeout = ${Math.min(Math.max(timeoutMs, 1), silenceMs)}`,
    // Otherwise a client that froze or lost its network would keep its locks for hours.
    `SET LOCAL idle_in_transaction_session_timeout = ${silenceMs}`,
    // Every query has an index, but a plan cached while a table was small would go on scanning it as it grows.
    "SET LOCAL enable_seqscan = off",
    "SET LOCAL jit = off",
  ].join("; ");

  const passing = new WeakSet<CcError>();
  const running = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;
  let reached = false;

  function fail(cause: unknown): never {
    const error = explain(cause, name);
    if (mayPass(cause, reached)) passing.add(error);
    throw error;
  }

  async function attempt<T>(mode: "read" | "write", work: (sql: Transaction) => Promise<T>): Promise<T> {
    const client = await connections.connect().catch(fail);
    reached = true;
    let [lost, over] = [false, false];
    let failure: unknown;
    let latest: Promise<unknown> = Promise.resolve();

    /** Statements that are asked for together leave in one packet, and none waits for another's answer. */
    async function send(query: QueryConfig): Promise<QueryResult> {
      if (over) throw new CcError("CLOSED", "The transaction is over. Await each call inside its callback.");
      const { stream } = client.connection;
      stream.cork();
      process.nextTick(() => stream.uncork());
      const answer = client.query(query).catch((cause: unknown) => {
        lost ||= !isAnswer(cause);
        failure ??= cause;
        // The write may have taken effect, so it must not run again.
        if (query.text === "COMMIT" && lost) throw unansweredCommit(failure, name);
        return fail(failure);
      });
      latest = answer;
      return answer;
    }

    async function leave(): Promise<void> {
      over = true;
      if (!lost) await client.query("ROLLBACK").catch(() => (lost = true));
      client.release(lost);
    }

    const begun = send({ text: `${BEGIN[mode]}; ${settings}; SELECT pg_backend_pid() AS pid` }).then((results) => {
      // A pooler greets its clients with a made-up process id.
      if ([results].flat().at(-1)?.rows[0]?.pid === Reflect.get(client, "processID")) direct.add(client);
    });
    try {
      const [result] = await Promise.all([work(sqlOf(send, client)), begun]);
      if (mode === "read") {
        void leave();
        return result;
      }
      // A lost connection must show before the commit, while trying again is safe.
      await latest;
      // After an error, PostgreSQL takes COMMIT for ROLLBACK, and reports no failure.
      if ((await send({ text: "COMMIT" })).command !== "COMMIT") fail(failure);
      over = true;
      client.release();
      return result;
    } catch (error) {
      await leave();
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

    async transaction(mode, work) {
      if (closing) throw new CcError("CLOSED", "The database is closed. Open it again.");
      const mayRetry = (error: unknown) => !closing && error instanceof CcError && passing.has(error);
      const result = retry(() => attempt(mode, work), { mayPass: mayRetry, timeoutMs, longestPauseMs: 400 });
      running.add(result);
      return result.finally(() => running.delete(result));
    },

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
      closing ??= Promise.allSettled(running).then(connections.letGo);
      await closing;
    },
  };
}
