import { CcError, codeOf, messageOf } from "@cc/base";
import { addressOf, rangeOf, SPAN } from "./address.js";
import { chooseNamespace, DEFAULT_NAMESPACE, type ProjectIdentity } from "./choose-namespace.js";
import type { Driver, Transaction } from "./drivers/driver.js";
import { MEMORY, openSqlite } from "./drivers/sqlite.js";
import { dropHashedIds, eraseConversation, eraseCopies, eraseOwner, eraseSession, eraseTurns } from "./erase.js";
import { expireSession } from "./expire.js";
import { migrate } from "./migrate.js";
import type { Redactor } from "./redact-stored.js";
import { readerOf, writerOf } from "./session-access.js";
import { createLeases } from "./tables/leases.js";
import {
  countSessions,
  findPlace,
  listSessions,
  listUsers,
  otherNamespaces,
  ownerName,
  type Place,
} from "./tables/sessions.js";
import { createValues, readValue, UNREDACTED, writeValue } from "./tables/values.js";
import type { Erased, SessionRef, Store, StoreOptions } from "./types.js";

/** The key among a store's values that is set while erased bytes may remain. */
export const UNSCRUBBED = "unscrubbed";

async function openDriver(database: string, timeoutMs: number): Promise<Driver> {
  if (/^postgres(?:ql)?:\/\//i.test(database)) {
    return (await import("./drivers/postgres.js")).openPostgres(database, timeoutMs);
  }
  if (database.trim() === "" || /^[a-z][\w+]{1,20}:\/\//i.test(database)) {
    throw new CcError("INVALID_INPUT", 'The database must be ":memory:", a file path or a postgres:// URL.');
  }
  return openSqlite(database, timeoutMs);
}

interface OpeningOptions {
  project?: ProjectIdentity;
  /** Is loaded only after an upgrade, to go through what the earlier release stored. */
  loadRedactor?(): Promise<Redactor>;
}

async function prepare(driver: Driver, { loadRedactor }: OpeningOptions): Promise<void> {
  await migrate(driver);
  if (loadRedactor && (await createValues(driver, "").get(UNREDACTED)))
    await (await import("./redact-stored.js")).redactStored(driver, await loadRedactor());
}

/**
 * Opens a database, creating or upgrading its tables if need be. Many processes may share one.
 *
 * @example
 * const store = await openStore({ database: "context.db" });
 * const rules = await store.read({ session: "chat" }, (chat) => chat.entries({ kind: "rule", active: true }));
 */
export async function openStore(options: StoreOptions & OpeningOptions = {}): Promise<Store> {
  const { database = MEMORY, project, busyTimeoutMs = 10_000, now = () => new Date() } = options;
  const driver = await openDriver(database, busyTimeoutMs);
  const named = options.namespace ?? DEFAULT_NAMESPACE;
  const namespace = await prepare(driver, options)
    .then(() => (project && named === DEFAULT_NAMESPACE ? chooseNamespace(driver, project) : named))
    .catch((error) => driver.close().then(() => Promise.reject(error)));

  const placeOf = async (sql: Transaction, ref: SessionRef): Promise<Place> => ({
    ...(await findPlace(sql, ref.namespace ?? namespace, ref, now().toISOString())),
    worktree: options.worktree,
  });

  /** Writers wait for each other per owner, since an owner's sessions share rules and a corpus. */
  async function lockedPlace(sql: Transaction, ref: SessionRef): Promise<Place> {
    await sql.lock(JSON.stringify([ref.namespace ?? namespace, ownerName(ref)]));
    return placeOf(sql, ref);
  }

  const change = <T>(ref: SessionRef, work: (place: Place) => Promise<T>) =>
    driver.transaction("write", async (sql) => work(await lockedPlace(sql, ref)));

  /** Erases rows, and notes in the same transaction that the files may still hold their bytes. */
  const erase = (ref: SessionRef, work: (place: Place) => Promise<Erased>) =>
    change(ref, async (place) => {
      const erased = await work(place);
      if (erased.sessions + erased.turns > 0) await writeValue(place.sql, namespace, UNSCRUBBED, String(Math.random()));
      return erased;
    });

  async function scrub(): Promise<void> {
    const note = await store.values.get(UNSCRUBBED);
    await driver.scrub().catch((cause) => {
      const message = `The text is deleted, but its bytes are still in the file. Repeat the call to finish. ${messageOf(cause)}`;
      throw new CcError(codeOf(cause) ?? "DATABASE_UNWRITABLE", message, { cause });
    });
    await driver.transaction("write", async (sql) => {
      if ((await readValue(sql, namespace, UNSCRUBBED)) === note)
        await writeValue(sql, namespace, UNSCRUBBED, undefined);
    });
  }

  const store: Store = {
    read: (ref, work) => driver.transaction("read", async (sql) => work(readerOf(await placeOf(sql, ref)))),
    write: (ref, work) => change(ref, (place) => work(writerOf(place))),
    writeMany: (work) =>
      driver.transaction("write", (sql) => work(async (ref) => writerOf(await lockedPlace(sql, ref)))),
    sessions: (filter = {}) => driver.transaction("read", (sql) => listSessions(sql, namespace, filter)),
    countSessions: (filter = {}) => driver.transaction("read", (sql) => countSessions(sql, namespace, filter)),
    users: (session, within = namespace) => driver.transaction("read", (sql) => listUsers(sql, within, session)),
    otherNamespaces: (user) => driver.transaction("read", (sql) => otherNamespaces(sql, namespace, user)),

    async forget(target) {
      const erased = await erase({ session: "", ...target }, async (place) => {
        if (!("session" in target)) return eraseOwner(place);
        if (target.turn === undefined) {
          if (target.sparing) return eraseConversation(place);
          await eraseCopies(place, rangeOf(place.session));
          return eraseSession(place);
        }
        if (!(target.turn >= 0 && target.turn < SPAN)) return { sessions: 0, turns: 0 };
        await dropHashedIds(place);
        const address = addressOf(place.session, target.turn);
        const range = { first: address, last: address };
        await eraseCopies(place, range);
        return { sessions: 0, turns: await eraseTurns(place, range) };
      });
      await scrub();
      return erased;
    },

    async expire(before) {
      const total = { sessions: 0, turns: 0 };
      for (const user of await store.users()) {
        for (const { id } of await store.sessions({ user, ended: true })) {
          const erased = await erase({ session: id, user }, (place) => expireSession(place, before.toISOString()));
          total.sessions += erased.sessions;
          total.turns += erased.turns;
        }
      }
      if (await store.values.get(UNSCRUBBED)) await scrub();
      return total;
    },

    leases: createLeases(driver, namespace),
    values: createValues(driver, namespace),
    close: () => driver.close(),
  };
  return store;
}
