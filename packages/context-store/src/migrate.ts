import { CcError } from "@cc/base";
import type { Driver, Sql } from "./drivers/driver.js";
import { MIGRATIONS } from "./schema.js";

/** Brings the database to the current version in one transaction. Several processes may try at once. */
export async function migrate(driver: Driver, steps = MIGRATIONS): Promise<void> {
  async function checkedVersion(sql: Sql): Promise<number> {
    const version = await driver.readVersion(sql);
    if (version <= steps.length) return version;
    throw new CcError(
      "DATABASE_TOO_NEW",
      `The database ${driver.name} has format ${version}, which is newer than this CC's ${steps.length}. Upgrade CC.`,
    );
  }

  if ((await driver.transaction("read", checkedVersion)) === steps.length) return;
  await driver.transaction("write", async (sql) => {
    await sql.lock("cc:schema");
    const missing = steps.slice(await checkedVersion(sql));
    for (const statement of missing.flatMap((step) => step(driver.dialect))) {
      await (typeof statement === "string" ? sql.run(statement) : statement(sql));
    }
    if (missing.length > 0) await driver.writeVersion(sql, steps.length);
  });
}
