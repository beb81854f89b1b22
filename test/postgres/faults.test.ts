import { setTimeout as sleep } from "node:timers/promises";
import { openStore, type Store, type StoreOptions } from "@cc/context-store";
import { describe, expect, it, onTestFinished } from "vitest";
import { freePort } from "../server/free-port.js";
import { createSandbox, startTestServer } from "../server/start-test-server.js";
import { noPostgres } from "./start-postgres.js";
import { startRelay } from "./start-relay.js";
import { usePostgres } from "./use-postgres.js";

const CHAT = { session: "chat", user: "dev" };
const TURN = {
  role: "user",
  at: "2026-01-05T09:00:00Z",
  messageId: null,
  speaker: null,
  fingerprint: 0,
  pending: false,
} as const;

const say = (store: Store, text: string) => store.write(CHAT, (chat) => chat.addTurn({ ...TURN, intents: [], text }));
const said = async (store: Store) =>
  (await store.read(CHAT, (chat) => chat.turns({ all: true }))).map(({ text }) => text);

async function open(database: string, options?: StoreOptions): Promise<Store> {
  const store = await openStore({ database, busyTimeoutMs: 40_000, ...options });
  onTestFinished(() => store.close());
  return store;
}

describe.skipIf(noPostgres)("PostgreSQL", () => {
  const postgres = usePostgres();

  describe("with many clients", () => {
    it.each(["read committed", "serializable"])(
      "migrates once and loses no write where the default is %s",
      async (level) => {
        const database = await postgres().createDatabase();
        await postgres().sql(
          database,
          `ALTER DATABASE ${database.split("/").pop()} SET default_transaction_isolation = '${level}'`,
        );
        const names = Array.from({ length: 12 }, (_, index) => `client-${index}`);
        // Each URL gets connections of its own, as each process would.
        await Promise.all(names.map(async (name) => say(await open(`${database}?application_name=${name}`), name)));
        expect((await said(await open(database))).sort()).toEqual(names.sort());
        expect(await postgres().sql(database, "SELECT count(*) FROM cc_schema")).toBe("1");
      },
    );

    it("shares ten connections among any number of namespaces, until the last one closes", async () => {
      const database = await postgres().createDatabase();
      const connections = async () =>
        Number(await postgres().sql(database, "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'cc'"));
      const last = await open(database);
      const stores = await Promise.all(
        Array.from({ length: 30 }, (_, index) => open(database, { namespace: `n${index}` })),
      );
      expect(await connections()).toBeLessThanOrEqual(10);

      await Promise.all(stores.map((store) => store.close()));
      await expect(Promise.all(stores.map(said))).rejects.toMatchObject({ code: "CLOSED" });
      expect(await said(last)).toEqual([]);
      await last.close();
      await expect.poll(connections, { timeout: 20_000 }).toBe(0);
    });

    it("gives up on a lock that is held too long", async () => {
      const database = await postgres().createDatabase();
      const [holder, waiter] = [await open(database), await open(database, { busyTimeoutMs: 100 })];
      const failure = await holder.write(CHAT, () => say(waiter, "late").catch((error) => error));
      expect(failure).toMatchObject({ code: "DATABASE_BUSY" });
      expect(await said(waiter)).toEqual([]);
    });
  });

  describe("through faults", () => {
    it("holds a write while the server restarts, and then stores it once", async () => {
      const store = await open(await postgres().createDatabase());
      await say(store, "before");
      await postgres().crash();
      await Promise.all([say(store, "during"), sleep(300).then(postgres().start)]);
      expect(await said(store)).toEqual(["before", "during"]);
    });

    it("shows an outage at /healthz, and recovers by itself", async () => {
      const settings = createSandbox().settings({ CCX_DATABASE_URL: await postgres().createDatabase() });
      const { url, api } = await startTestServer({
        settings: { ...settings, options: { ...settings.options, busyTimeoutMs: 200 } },
      });
      const health = async () => (await fetch(`${url}/healthz`)).status;
      await postgres().crash();
      const during = [await health(), (await api.post("observe", { text: "Hello" })).status];
      await postgres().start();

      expect(during).toEqual([503, 503]);
      await expect.poll(health, { timeout: 20_000 }).toBe(200);
      expect(await api.call("observe", { text: "Hello" })).toMatchObject({ turn: 0 });
    });

    it("repeats a write that was cut off, but never one that may have been committed", async () => {
      const relay = await startRelay(await postgres().createDatabase());
      const store = await open(relay.url);
      await Promise.all([relay.failAt("first", "cut"), say(store, "first")]);

      void relay.failAt("COMMIT\0", "cut");
      await expect(say(store, "second")).rejects.toMatchObject({
        code: "DATABASE_UNAVAILABLE",
        message: expect.stringContaining("may have been stored"),
      });
      expect(await said(store)).toEqual(["first", "second"]);
    });

    it("frees both sides of a connection that falls silent", async () => {
      const database = await postgres().createDatabase();
      const relay = await startRelay(database);
      const [cutOff, other] = [await open(relay.url, { busyTimeoutMs: 1000 }), await open(database)];
      const frozen = relay.failAt("lost", "freeze");
      const failure = say(cutOff, "lost").catch((error) => error);
      await frozen;

      await say(other, "from elsewhere");
      expect(await failure).toMatchObject({ code: "DATABASE_UNAVAILABLE" });
      expect(await said(cutOff)).toEqual(["from elsewhere"]);
    });

    it("passes on the caller's own error as it is, after one run", async () => {
      const store = await open(await postgres().createDatabase());
      const thrown = Object.assign(new Error("No such file"), { code: "ENOENT" });
      let runs = 0;
      await expect(store.write(CHAT, () => Promise.reject(runs++ ? new Error("Ran again") : thrown))).rejects.toBe(
        thrown,
      );
    });
  });

  describe("set up wrongly", () => {
    const withPassword = (url: string) => url.replace("cc@", "cc:hunter2@");

    it.each<[string, () => Promise<string>, RegExp]>([
      ["no server", async () => `postgres://cc@127.0.0.1:${await freePort()}/cc`, /ECONNREFUSED/],
      ["no such database", async () => `${await postgres().createDatabase()}_typo`, /createdb/],
      ["a bare / in the password", async () => "postgres://cc:5/hunter2@127.0.0.1/cc", /percent-encode/],
      ["a narrow encoding", () => postgres().createDatabase("ENCODING 'LATIN1' TEMPLATE template0"), /ENCODING 'UTF8'/],
    ])("names the fix for %s, and not the password", async (_, database, fix) => {
      const error = await open(withPassword(await database()))
        .then((store) => say(store, "認証"))
        .catch((thrown) => thrown);
      expect(error).toMatchObject({ name: "CcError", message: expect.stringMatching(fix) });
      expect(error.message).not.toContain("hunter2");
    });

    it("says what to grant a role that cannot make tables", async () => {
      const database = await postgres().createDatabase();
      await postgres().sql(database, "CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC");
      await expect(open(database.replace("cc@", "guest@"))).rejects.toThrow(/GRANT CREATE ON SCHEMA/);
    });

    it("leaves a newer format alone", async () => {
      const database = await postgres().createDatabase();
      await open(database);
      await postgres().sql(database, "INSERT INTO cc_schema VALUES (99)");
      await expect(open(database)).rejects.toMatchObject({ code: "DATABASE_TOO_NEW" });
    });
  });
});
