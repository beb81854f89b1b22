import type { Driver, Sql } from "../drivers/driver.js";
import type { Values } from "../types.js";

/** Outside every namespace: how far an upgraded database has been searched for secrets, until that is done. */
export const UNREDACTED = "unredacted";
/** Counts the secrets that were taken out then, until their bytes are erased too. */
export const OLD_SECRETS = "old-secrets";

export async function readValue(sql: Sql, namespace: string, key: string): Promise<string | undefined> {
  const query = "SELECT value FROM cc_values WHERE namespace = ? AND name = ?";
  return (await sql.all<{ value: string }>(query, namespace, key))[0]?.value;
}

export function writeValue(sql: Sql, namespace: string, key: string, value: string | undefined): Promise<void> {
  if (value === undefined) return sql.run("DELETE FROM cc_values WHERE namespace = ? AND name = ?", namespace, key);
  return sql.run(
    "INSERT INTO cc_values VALUES (?, ?, ?) ON CONFLICT (namespace, name) DO UPDATE SET value = excluded.value",
    ...[namespace, key, value],
  );
}

export function createValues(driver: Driver, namespace: string): Values {
  return {
    get: (key) => driver.transaction("read", (sql) => readValue(sql, namespace, key)),
    set: (key, value) => driver.transaction("write", (sql) => writeValue(sql, namespace, key, value)),
    update: (key, change) =>
      driver.transaction("write", async (sql) => {
        await sql.lock(JSON.stringify(["value", namespace, key]));
        await writeValue(sql, namespace, key, change(await readValue(sql, namespace, key)));
      }),
  };
}
