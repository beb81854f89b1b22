import { execFile, execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "../server/free-port.js";

export interface Postgres {
  /** The folder with its configuration and its data. */
  data: string;
  /** Makes an empty database and returns its URL. `options` go to CREATE DATABASE. */
  createDatabase(options?: string): Promise<string>;
  /** Runs SQL through psql and returns the rows as text. */
  sql(url: string, text: string): Promise<string>;
  start(): Promise<void>;
  /** Stops without a checkpoint, so that the next start must recover from the log. */
  crash(): Promise<void>;
  /** Stops the server and deletes its files. */
  remove(): Promise<void>;
}

const DEBIAN = "/usr/lib/postgresql";
const programs = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []).reverse(),
  ...(process.env.PATH ?? "").split(delimiter),
].find((folder) => existsSync(join(folder, "initdb")));

/** For `describe.skipIf`. CI never skips. */
export const noPostgres = !programs && !process.env.CI;
if (noPostgres) console.warn("Skipping the PostgreSQL tests. Run .ci/install-postgres, or put initdb on PATH.");

/** PostgreSQL refuses to run as root. */
export function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** Starts a throwaway server on a free loopback port. */
export async function startPostgres(): Promise<Postgres> {
  if (!programs) throw new Error("PostgreSQL is not installed. Run .ci/install-postgres, or put initdb on PATH.");
  const folder = mkdtempSync(join(tmpdir(), "cc-postgres-"));
  const data = join(folder, "data");
  const account = unprivileged();
  if (account) chownSync(folder, account.uid, account.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(programs, program), args, { ...account, cwd: folder, env: { LC_ALL: "C" } });

  const port = await freePort();
  const urlOf = (name: string) => `postgres://cc@127.0.0.1:${port}/${name}`;
  const sql = async (url: string, text: string) => (await run("psql", url, "-XAtc", text)).stdout.trim();
  const start = async () => {
    const flags = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
    await run("pg_ctl", "start", "--wait", "-D", data, "-l", join(folder, "log"), "-o", flags);
  };
  const crash = async () => {
    if (existsSync(join(data, "postmaster.pid"))) await run("pg_ctl", "stop", "--wait", "-D", data, "-m", "immediate");
  };

  await run("initdb", "-D", data, "-U", "cc", "--auth=trust", "--encoding=UTF8", "--no-sync");
  await start();
  let databases = 0;
  return {
    data,
    sql,
    start,
    crash,
    async createDatabase(options = "") {
      const name = `test_${databases++}`;
      await sql(urlOf("postgres"), `CREATE DATABASE ${name} ${options}`);
      return urlOf(name);
    },
    async remove() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
