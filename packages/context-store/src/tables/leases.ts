import type { Driver, Sql } from "../drivers/driver.js";
import type { Lease } from "../records.js";
import type { Leases } from "../types.js";

export function createLeases(driver: Driver, namespace: string): Leases {
  async function select(sql: Sql, task?: string): Promise<Lease[]> {
    const rows = await sql.all<Omit<Lease, "finished"> & { finished: number }>(
      `SELECT task, holder, expires_at AS "expiresAt", finished FROM cc_leases
       WHERE namespace = ? ${task === undefined ? "ORDER BY task" : "AND task = ?"}`,
      ...(task === undefined ? [namespace] : [namespace, task]),
    );
    return rows.map((row) => ({ ...row, finished: row.finished === 1 }));
  }

  return {
    list: () => driver.transaction("read", (sql) => select(sql)),

    change: (task, decide) =>
      driver.transaction("write", async (sql) => {
        await sql.lock(JSON.stringify([namespace, "lease", task]));
        const [current] = await select(sql, task);
        const next = decide(current);
        if (next === current) return current;
        await sql.run("DELETE FROM cc_leases WHERE namespace = ? AND task = ?", namespace, task);
        if (!next) return undefined;
        await sql.run(
          "INSERT INTO cc_leases VALUES (?, ?, ?, ?, ?)",
          ...[namespace, task, next.holder, next.expiresAt, Number(next.finished)],
        );
        return next;
      }),
  };
}
