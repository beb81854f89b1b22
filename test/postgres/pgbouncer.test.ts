import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { testStore } from "../../packages/context-store/src/test-store.js";
import { open, ruleTexts } from "../library/set-up.js";
import { freePort } from "../server/free-port.js";
import { noPostgres, unprivileged } from "./start-postgres.js";
import { usePostgres } from "./use-postgres.js";

const program = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer"))
  .find(existsSync);
const skipped = noPostgres || (!program && !process.env.CI);
if (skipped) console.warn("Skipping the PgBouncer tests. Run .ci/install-postgres.");

describe.skipIf(skipped)("behind PgBouncer in transaction mode", () => {
  const postgres = usePostgres();
  let database: string;

  beforeAll(async () => {
    const url = new URL(await postgres().createDatabase());
    const folder = mkdtempSync(join(tmpdir(), "cc-pgbouncer-"));
    chmodSync(folder, 0o755);
    const port = await freePort();
    const settings = [
      ...["[databases]", `* = host=127.0.0.1 port=${url.port} user=cc`, "[pgbouncer]", "listen_addr = 127.0.0.1"],
      ...[`listen_port = ${port}`, "unix_socket_dir =", "auth_type = any", "pool_mode = transaction"],
      ...["default_pool_size = 3", "server_round_robin = 1"],
    ];
    writeFileSync(join(folder, "pgbouncer.ini"), settings.join("\n"));
    const pooler = spawn(program ?? "pgbouncer", [join(folder, "pgbouncer.ini")], {
      ...unprivileged(),
      stdio: "ignore",
    });
    url.port = String(port);
    database = url.href;
    await vi.waitFor(() => postgres().sql(database, "SELECT 1"), { timeout: 20_000 });
    return async () => {
      pooler.kill("SIGKILL");
      await once(pooler, "exit");
      rmSync(folder, { recursive: true });
    };
  });

  testStore(() => database);

  it("serves more clients at once than it has connections", async () => {
    const cc = await open({ database, namespace: "crowd" });
    const sessions = Array.from({ length: 12 }, (_, n) => cc.session("chat", { user: `user-${n}` }));
    await Promise.all(sessions.map((it, n) => it.remember({ action: "add", text: `Keep port ${n} closed` })));
    expect(await Promise.all(sessions.map(ruleTexts))).toEqual(sessions.map((_, n) => [`Keep port ${n} closed`]));
  });
});
