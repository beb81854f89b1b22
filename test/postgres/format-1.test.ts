import { join } from "node:path";
import { describe, it } from "vitest";
import type { Value } from "../../packages/context-store/src/drivers/driver.js";
import { loadSqlite } from "../../packages/context-store/src/drivers/load-sqlite.js";
import { openPostgres } from "../../packages/context-store/src/drivers/postgres.js";
import { migrate } from "../../packages/context-store/src/migrate.js";
import { MIGRATIONS } from "../../packages/context-store/src/schema.js";
import {
  addRepeatedRule,
  copySamples,
  expectDemoted,
  expectEverything,
  expectWritable,
  openCopy,
} from "../promises/samples.js";
import { noPostgres } from "./start-postgres.js";
import { usePostgres } from "./use-postgres.js";

const COUNTERS = { cc_owners: "id", cc_sessions: "id", cc_entries: "serial", cc_events: "serial" };

describe.skipIf(noPostgres)("a PostgreSQL database of format 1", () => {
  const postgres = usePostgres();

  /** Format 1's tables, with the rows of the SQLite sample. */
  async function loaded(root: string): Promise<string> {
    const url = await postgres().createDatabase();
    const sample = new (loadSqlite().DatabaseSync)(join(root, "conversations.db"));
    const driver = await openPostgres(url, 10_000);
    await migrate(driver, MIGRATIONS.slice(0, 1));
    await driver.transaction("write", async (sql) => {
      for (const { name } of sample.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all()) {
        for (const row of sample.prepare(`SELECT * FROM ${name}`).all()) {
          const values = Object.values<Value>(row);
          await sql.run(`INSERT INTO ${name} OVERRIDING SYSTEM VALUE VALUES (${values.map(() => "?")})`, ...values);
        }
      }
      for (const [table, key] of Object.entries(COUNTERS))
        await sql.run(`SELECT setval(pg_get_serial_sequence('${table}', '${key}'), MAX(${key})) FROM ${table}`);
    });
    sample.close();
    await driver.close();
    return url;
  }

  it("opens whole, and takes new writes", async () => {
    const root = copySamples();
    const url = await loaded(root);
    const cc = await openCopy(root, url);
    await expectEverything(cc);
    await expectWritable(root, url, cc);
  });

  it("makes a suggestion of a rule that repetition made personal, and says so once", async () => {
    const root = copySamples();
    addRepeatedRule(join(root, "conversations.db"));
    await expectDemoted(await openCopy(root, await loaded(root)));
  });
});
