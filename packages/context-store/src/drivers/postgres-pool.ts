import type { Pool, PoolClient } from "pg";

const INT8 = 20;

export interface Connections {
  connect(): Promise<PoolClient>;
  /** Call it once. The last to let go closes the connections. */
  letGo(): Promise<void>;
}

export interface Timeouts {
  connectMs: number;
  /** How long a query may go unanswered before its connection counts as dead. */
  silenceMs: number;
}

const pools = new Map<string, { pool: Pool; users: number }>();

/** Stores with one URL share ten connections, so that a process with many namespaces does not use the server up. */
export async function shareConnections(url: string, timeouts: Timeouts): Promise<Connections> {
  const { default: pg } = await import("pg");
  const key = JSON.stringify([url, timeouts]);
  let shared = pools.get(key);
  if (!shared) {
    const pool = new pg.Pool({
      connectionString: url,
      fallback_application_name: "cc",
      max: 10,
      connectionTimeoutMillis: timeouts.connectMs,
      query_timeout: timeouts.silenceMs,
      allowExitOnIdle: true,
      types: { getTypeParser: (type, format) => (type === INT8 ? Number : pg.types.getTypeParser(type, format)) },
    });
    // A broken connection fails its next query, and the pool drops it. Unheard, its event would end the process.
    pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
    shared = { pool, users: 0 };
    pools.set(key, shared);
  }

  const held = shared;
  held.users++;
  return {
    connect: () => held.pool.connect(),
    async letGo() {
      if (--held.users > 0) return;
      pools.delete(key);
      await held.pool.end();
    },
  };
}
