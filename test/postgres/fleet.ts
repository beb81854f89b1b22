import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { apiOf } from "../server/api.js";
import { type ServerProcess, spawnServer } from "../server/spawn-server.js";
import { type Postgres, startPostgres } from "./start-postgres.js";

export const CLIENTS = 64;
export const TASKS = 100;
/** Two clients share each user, so that they also contend for one corpus. */
const USERS = CLIENTS / 2;

export const userOf = (client: number) => `user-${client % USERS}`;
export const tokenOf = (client: number) => `the-token-of-${userOf(client)}`;

export interface Fleet {
  postgres: Postgres;
  database: string;
  root: string;
  replicas: [ServerProcess, ServerProcess];
  remove(): Promise<void>;
}

/** Two `ccx serve` processes that start at once on one new database and one checkout, which gets 100 tasks. */
export async function startFleet(): Promise<Fleet> {
  const postgres = await startPostgres();
  const folder = mkdtempSync(join(tmpdir(), "cc-fleet-"));
  const starting: Promise<ServerProcess>[] = [];
  async function remove() {
    await Promise.allSettled(starting.map(async (replica) => (await replica).stop("SIGKILL")));
    await postgres.remove();
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    const database = await postgres.createDatabase();
    const [root, tokensFile] = [join(folder, "project"), join(folder, "tokens.json")];
    mkdirSync(root);
    const tokens = Array.from({ length: USERS }, (_, client) => ({ user: userOf(client), token: tokenOf(client) }));
    writeFileSync(tokensFile, JSON.stringify({ tokens }));

    const env = { CCX_HOME: folder, CCONTEXT_ROOT: root, CCX_DATABASE_URL: database, CCX_TOKENS_FILE: tokensFile };
    const start = () => spawnServer(["serve", "--port", "0", "--rate-limit", "0"], env);
    const pair = [start(), start()] as const;
    starting.push(...pair);
    const replicas = await Promise.all(pair);

    const ops = Array.from({ length: TASKS }, (_, index) => ({ op: "task.add", name: `Part ${index}`, goal: "Works" }));
    await apiOf(replicas[0].url, tokenOf(0)).call("commit_updates", { ops });
    return { postgres, database, root, replicas, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}
