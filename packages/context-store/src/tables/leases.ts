import type { Driver, Sql } from "../drivers/driver.js";
import type { Lease } from "../records.js";
import type { Leases } from "../types.js";

interface Row extends Pick<Lease, "task" | "holder" | "expiresAt"> {
  finished: number;
  conversation: string | null;
  details: string | null;
}

export function createLeases(driver: Driver, namespace: string): Leases {
  async function select(sql: Sql, column: "task" | "conversation", value?: string): Promise<Lease[]> {
    const rows = await sql.all<Row>(
      `SELECT task, holder, expires_at AS "expiresAt", finished, conversation, details FROM cc_leases
       WHERE namespace = ? ${value === undefined ? "ORDER BY task" : `AND ${column} = ?`}`,
      ...(value === undefined ? [namespace] : [namespace, value]),
    );
    return rows.map(({ finished, conversation, details, ...row }) => ({
      ...row,
      finished: finished === 1,
      ...(conversation !== null && { conversation }),
      ...(details !== null && { details: JSON.parse(details) }),
    }));
  }

  return {
    list: (conversation) => driver.transaction("read", (sql) => select(sql, "conversation", conversation)),

    change: (task, decide) =>
      driver.transaction("write", async (sql) => {
        await sql.lock(JSON.stringify([namespace, "lease", task]));
        const [current] = await select(sql, "task", task);
        const next = decide(current);
        if (next === current) return current;
        await sql.run("DELETE FROM cc_leases WHERE namespace = ? AND task = ?", namespace, task);
        if (!next) return undefined;
        await sql.run(
          "INSERT INTO cc_leases VALUES (?, ?, ?, ?, ?, ?, ?)",
          ...[namespace, task, next.holder, next.expiresAt, Number(next.finished)],
          ...[next.conversation ?? null, next.details ? JSON.stringify(next.details) : null],
        );
        return next;
      }),
  };
}
