import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { openSqlite } from "./drivers/sqlite.js";
import { migrate } from "./migrate.js";
import { openStore } from "./open-store.js";
import { MIGRATIONS } from "./schema.js";
import { testStore, turnOf } from "./test-store.js";

const chat = { session: "chat", user: "u1" };
let folder: string;
let database: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "cc-store-"));
  database = join(folder, "context.db");
  return () => rmSync(folder, { recursive: true, force: true });
});

describe("memory", () => testStore(() => ":memory:"));
describe("SQLite", () => testStore(() => database));

describe("a SQLite file", () => {
  const opened: { close(): unknown }[] = [];
  const track = <T extends { close(): unknown }>(it: T) => opened[opened.push(it) - 1] as T;
  afterEach(async () => {
    for (const it of opened.splice(0)) await it.close();
  });

  it.skipIf(process.platform === "win32")("is readable by its owner alone", async () => {
    await track(await openStore({ database })).write(chat, (it) => it.addTurn(turnOf("hello")));
    expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
  });

  it("holds no trace of forgotten text, while another connection is open", async () => {
    const [store] = [track(await openStore({ database })), track(await openStore({ database }))];
    for (let turn = 0; turn < 200; turn++) {
      await store.write(chat, (it) => it.addTurn(turnOf(turn === 70 ? "the quokka plan" : `filler number ${turn}`)));
    }
    const holders = () => readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes("quokka"));
    expect(holders()).not.toEqual([]);
    await store.forget({ ...chat, turn: 70 });
    expect(holders()).toEqual([]);
  });

  it("is refused and left alone when it is damaged", async () => {
    writeFileSync(database, "not a database ".repeat(100));
    await expect(openStore({ database })).rejects.toMatchObject({
      code: "DATABASE_DAMAGED",
      message: expect.stringContaining(database),
    });
    expect(readFileSync(database, "utf8")).toBe("not a database ".repeat(100));
  });

  it("is refused and left alone when a newer release made it", async () => {
    const newer = new DatabaseSync(database);
    newer.exec("PRAGMA user_version = 99");
    newer.close();
    const before = readFileSync(database);
    await expect(openStore({ database })).rejects.toMatchObject({ code: "DATABASE_TOO_NEW" });
    expect(readFileSync(database)).toEqual(before);
  });

  it("names a path that cannot be written", async () => {
    writeFileSync(database, "");
    await expect(openStore({ database: join(database, "inside.db") })).rejects.toMatchObject({
      code: "DATABASE_UNWRITABLE",
    });
  });

  it("gives up on a lock in time, and can still be read", async () => {
    const store = track(await openStore({ database, busyTimeoutMs: 20 }));
    track(new DatabaseSync(database)).exec("BEGIN IMMEDIATE");
    await expect(store.write(chat, (it) => it.addTurn(turnOf("hello")))).rejects.toMatchObject({
      code: "DATABASE_BUSY",
    });
    expect(await store.sessions()).toEqual([]);
  });

  it("reports a full disk and keeps what it had", async () => {
    const driver = track(openSqlite(database, 1000));
    await migrate(driver);
    const put = (name: string, size: number) =>
      driver.transaction("write", (sql) => sql.run("INSERT INTO cc_values VALUES ('n', ?, ?)", name, "x".repeat(size)));
    await put("small", 1);
    await driver.transaction("read", (sql) => sql.all("PRAGMA max_page_count = 1"));
    await expect(put("large", 100_000)).rejects.toMatchObject({ code: "DISK_FULL" });
    expect(await driver.transaction("read", (sql) => sql.all("SELECT name FROM cc_values"))).toMatchObject([
      { name: "small" },
    ]);
  });

  it("is upgraded step by step, and not at all if a step fails", async () => {
    await track(await openStore({ database })).write(chat, (it) => it.addTurn(turnOf("hello")));
    const driver = track(openSqlite(database, 1000));
    const addColumn = "ALTER TABLE cc_turns ADD COLUMN mood TEXT";
    await expect(migrate(driver, [...MIGRATIONS, () => [addColumn, "NONSENSE"]])).rejects.toThrow();
    await migrate(driver, [...MIGRATIONS, () => [addColumn]]);
    const rows = await driver.transaction("read", (sql) => sql.all("SELECT text, mood FROM cc_turns"));
    expect(rows).toMatchObject([{ text: "hello", mood: null }]);
  });
});
