import { codeOf, messageOf } from "@cc/base";
import type { Pool, PoolClient } from "pg";
import { tlsTries } from "./postgres-tls.js";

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

/** A pool for each way to connect. The one that last worked is first. */
const shares = new Map<string, { pools: Pool[]; users: number }>();

/** The server has no TLS, or its pg_hba.conf wants the other kind of connection. */
const wantsOtherWay = (error: unknown) => codeOf(error) === "28000" || /\b(?:SSL|TLS)\b/.test(messageOf(error));

async function connect(pools: Pool[]): Promise<PoolClient> {
  const [first, second] = pools as [Pool, Pool?];
  try {
    return await first.connect();
  } catch (error) {
    if (!second || !wantsOtherWay(error)) throw error;
    const client = await second.connect().catch((next) => Promise.reject(codeOf(next) ? next : error));
    if (pools[0] === first) pools.reverse();
    return client;
  }
}

/** Stores with one URL share ten connections, so that a process with many namespaces does not use the server up. */
export async function shareConnections(url: string, timeouts: Timeouts): Promise<Connections> {
  const { default: pg } = await import("pg");
  const key = JSON.stringify([url, timeouts]);
  const poolOf = (connectionString: string) =>
    new pg.Pool({
      connectionString,
      fallback_application_name: "cc",
      max: 10,
      pipeline: true,
      connectionTimeoutMillis: timeouts.connectMs,
      query_timeout: timeouts.silenceMs,
      allowExitOnIdle: true,
      types: { getTypeParser: (type, format) => (type === INT8 ? Number : pg.types.getTypeParser(type, format)) },
    })
      // A broken connection fails its next query, and the pool drops it. Unheard, its event would end the process.
      .on("error", () => {})
      .on("connect", (client) => client.on("error", () => {}));

  const shared = shares.get(key) ?? { pools: tlsTries(url, () => Boolean(new pg.Client().ssl)).map(poolOf), users: 0 };
  shares.set(key, shared);
  shared.users++;
  return {
    connect: () => connect(shared.pools),
    async letGo() {
      if (--shared.users > 0) return;
      shares.delete(key);
      await Promise.all(shared.pools.map((pool) => pool.end()));
    },
  };
}
