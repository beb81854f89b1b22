import type { Driver } from "../drivers/driver.js";
import type { Values } from "../types.js";

export function createValues(driver: Driver, namespace: string): Values {
  return {
    async get(key) {
      const [row] = await driver.transaction("read", (sql) =>
        sql.all<{ value: string }>("SELECT value FROM cc_values WHERE namespace = ? AND name = ?", namespace, key),
      );
      return row?.value;
    },

    set: (key, value) =>
      driver.transaction("write", (sql) =>
        value === undefined
          ? sql.run("DELETE FROM cc_values WHERE namespace = ? AND name = ?", namespace, key)
          : sql.run(
              "INSERT INTO cc_values VALUES (?, ?, ?) ON CONFLICT (namespace, name) DO UPDATE SET value = excluded.value",
              ...[namespace, key, value],
            ),
      ),
  };
}
