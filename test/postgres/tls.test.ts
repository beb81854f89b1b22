import { execFileSync } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@cc/context-store";
import { beforeAll, describe, expect, it } from "vitest";
import { noPostgres, unprivileged } from "./start-postgres.js";
import { usePostgres } from "./use-postgres.js";

describe.skipIf(noPostgres)("sslmode", () => {
  const postgres = usePostgres();
  let url: string;
  beforeAll(async () => {
    url = await postgres().createDatabase();
  });

  /** Whether the connection is encrypted, as CC and as psql make it. */
  async function outcomes(options: string): Promise<string[]> {
    const address = `${url}?application_name=probe&${options.replace("DATA", postgres().data)}`;
    const query = "SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'probe'";
    const ours = await openStore({ database: address }).then(
      (store) =>
        postgres()
          .sql(url, `${query} ORDER BY backend_start DESC LIMIT 1`)
          .finally(() => store.close()),
      (error) => (error.code === "DATABASE_UNAVAILABLE" ? "refused" : Promise.reject(error)),
    );
    const libpq = postgres().sql(address, `${query} AND pid = pg_backend_pid()`);
    return [ours, await libpq.catch(() => "refused")];
  }

  it("is named when it is none of libpq's", async () => {
    await expect(openStore({ database: `${url}?sslmode=yes` })).rejects.toThrow(/sslmode=yes\. Use disable/);
  });

  it.each([
    ["", "f"],
    ["sslmode=prefer", "f"],
    ["sslmode=require", "refused"],
  ])("on a server without TLS: %s", async (options, outcome) => {
    expect(await outcomes(options)).toEqual([outcome, outcome]);
  });

  describe("on a server that demands TLS, with its own certificate for another name", () => {
    beforeAll(async () => {
      const { data, crash, start } = postgres();
      for (const name of ["server", "other"]) {
        const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", `${name}.key`];
        const certificate = ["-subj", `/CN=${name}.invalid`, "-out", `${name}.crt`];
        execFileSync("openssl", ["req", "-x509", ...key, ...certificate], {
          ...unprivileged(),
          cwd: data,
          stdio: "pipe",
        });
      }
      appendFileSync(join(data, "postgresql.conf"), "ssl = on\n");
      writeFileSync(join(data, "pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust\n");
      await crash();
      await start();
    });

    it.each([
      ["", "t"],
      ["sslmode=disable", "refused"],
      ["sslmode=allow", "t"],
      ["sslmode=prefer", "t"],
      ["sslmode=require", "t"],
      ["sslmode=require&sslrootcert=DATA/other.crt", "refused"],
      ["sslmode=verify-ca", "refused"],
      ["sslmode=verify-ca&sslrootcert=DATA/server.crt", "t"],
      ["sslmode=verify-ca&sslrootcert=DATA/absent.crt", "refused"],
      ["sslmode=verify-full&sslrootcert=DATA/server.crt", "refused"],
      ["sslmode=verify-full&sslrootcert=system", "refused"],
    ])("%s", async (options, outcome) => {
      expect(await outcomes(options)).toEqual([outcome, outcome]);
    });
  });
});
