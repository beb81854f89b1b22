import { closeSync, existsSync, openSync, readFileSync, rmSync, statSync, truncateSync, writeSync } from "node:fs";
import { join } from "node:path";
import { loadRescue } from "@cc/context-store";
import { describe, expect, it } from "vitest";
import { loadSqlite } from "../../packages/context-store/src/drivers/load-sqlite.js";
import { briefText, open, ruleTexts, say, tempFolder } from "./set-up.js";

const PAGE = 4096;
const DAY = 86_400_000;
const as = { user: "ada" };

function overwrite(file: string, at: number, length: number): void {
  const handle = openSync(file, "r+");
  writeSync(handle, Buffer.alloc(length, 0xa5), 0, length, at);
  closeSync(handle);
}

function inFile<T>(
  database: string,
  work: (file: InstanceType<ReturnType<typeof loadSqlite>["DatabaseSync"]>) => T,
): T {
  const file = new (loadSqlite().DatabaseSync)(database);
  try {
    return work(file);
  } finally {
    file.close();
  }
}

async function filled() {
  const root = tempFolder();
  const options = { root, database: join(root, "context.db") };
  const cc = await open(options);
  const chat = cc.session("chat", as);
  await chat.remember({ action: "add", text: "Sign every release", scope: "personal" });
  await chat.remember({ action: "add", text: "Leave vendor alone", scope: "project", guard: { paths: ["vendor/**"] } });
  await cc.project.commit([{ op: "task.add", name: "Refunds" }]);
  for (let n = 0; n < 100; n++)
    await chat.observe({ role: "assistant", text: `Parcel${n} ${"is on its way ".repeat(20)}` });
  await cc.close();
  inFile(options.database, (file) => file.exec("PRAGMA wal_checkpoint(TRUNCATE)"));
  return options;
}

const rootPage = (database: string, name: string) =>
  inFile(database, (file) =>
    Number(file.prepare("SELECT rootpage FROM sqlite_schema WHERE name = ?").get(name)?.rootpage),
  );

describe("a damaged database", () => {
  it("still gives the project's rules, guards and plan to a caller who hears of it, and works once mended", async () => {
    const options = await filled();
    overwrite(options.database, 0, 100);
    const faults: unknown[] = [];
    const cc = await open({ ...options, onDatabaseFault: (error) => faults.push(error) });
    const chat = cc.session("chat", as);
    expect(await briefText(chat)).toMatch(/Leave vendor alone[\s\S]*T001/);
    expect(await cc.call("get_brief", {}, { ...as, guessSession: true })).toContain("Leave vendor alone");
    expect(await chat.check({ paths: ["vendor/a.js"] })).toHaveLength(1);
    expect(faults[0]).toMatchObject({ code: "DATABASE_DAMAGED", message: expect.stringContaining("doctor --fix") });
    await expect(say(chat, "hello")).rejects.toMatchObject({ code: "DATABASE_DAMAGED" });
    await expect(cc.export()).rejects.toMatchObject({ code: "DATABASE_DAMAGED" });

    await (await loadRescue()).rescue(options.database, "ada");
    expect(await ruleTexts(chat)).toContain("Sign every release");
  });

  const pageWith = (file: string, text: string) => Math.floor(readFileSync(file).indexOf(text) / PAGE) * PAGE;
  it.each<[string, (file: string) => void, number]>([
    ["its header", (file) => overwrite(file, 0, 100), 100],
    ["its first page", (file) => overwrite(file, 0, PAGE), 100],
    ["a page of turns", (file) => overwrite(file, pageWith(file, "Parcel50 "), PAGE), 85],
    ["its list of sessions", (file) => overwrite(file, (rootPage(file, "cc_sessions") - 1) * PAGE, PAGE), 100],
    ["its list of users", (file) => overwrite(file, (rootPage(file, "cc_owners") - 1) * PAGE, PAGE), 100],
    ["its search index", (file) => overwrite(file, (rootPage(file, "cc_postings") - 1) * PAGE, PAGE), 100],
    ["its end", (file) => truncateSync(file, statSync(file).size - 2.5 * PAGE), 60],
  ])("is rescued after losing %s", async (_, damage, least) => {
    const options = await filled();
    const { isDamaged, rescue } = await loadRescue();
    expect(isDamaged(options.database)).toBe(false);
    damage(options.database);
    expect(isDamaged(options.database)).toBe(true);
    const { turns, kept } = await rescue(options.database, "ada");
    expect(turns).toBeGreaterThanOrEqual(least);
    expect([existsSync(kept), isDamaged(options.database)]).toEqual([true, false]);

    const next = (await open(options)).session("next", as);
    await say(next, "hello");
    expect(await ruleTexts(next)).toContain("Sign every release");
    expect((await next.recall("Parcel7", { sessions: "all" }))[0]?.text).toContain("Parcel7");
  });
});

it.each([[[""]], [["", "-wal", "-shm"]]])(
  "refuses a write to a deleted file, and stores the next: %j",
  async (ends) => {
    const options = await filled();
    const chat = (await open(options)).session("late", as);
    await say(chat, "before");
    for (const end of ends) rmSync(options.database + end);
    await expect(say(chat, "refused")).rejects.toMatchObject({ code: "DATABASE_REPLACED" });
    await say(chat, "after");
    expect(await (await open(options)).sessions(as)).toMatchObject([{ id: "late", turns: 1 }]);
  },
);

it("finishes a forget that failed halfway", async () => {
  const options = await filled();
  const cc = await open({ ...options, busyTimeoutMs: 20 });
  const reader = new (loadSqlite().DatabaseSync)(options.database);
  reader.exec("BEGIN; SELECT * FROM cc_turns");
  await expect(cc.forget({ session: "chat" })).rejects.toThrow(/Repeat the call/);
  reader.exec("COMMIT");
  reader.close();
  const traces = () => ["", "-wal"].filter((end) => readFileSync(options.database + end).includes("Parcel"));
  expect(traces()).not.toEqual([]);
  await cc.forget({ session: "chat" });
  expect(traces()).toEqual([]);
  await expect(cc.forget({ session: "chat" })).rejects.toMatchObject({ code: "SESSION_NOT_FOUND" });
});

describe("retention under a clock that leaps ahead", () => {
  async function sessionsOn(...days: number[]) {
    const options = await filled();
    const counts: number[] = [];
    for (const day of days) {
      const cc = await open({ ...options, retainDays: 30, now: () => new Date(Date.now() + day * DAY) });
      counts.push((await cc.sessions(as)).length);
    }
    return counts;
  }

  it("erases nothing, and goes on once the clock is right", async () => {
    expect(await sessionsOn(1500, 1500.1, 2, 1502, 3, 40)).toEqual([1, 1, 1, 1, 1, 0]);
  });

  it("catches up a day after a real break", async () => {
    expect(await sessionsOn(0, 500, 502)).toEqual([1, 1, 0]);
  });
});

it("gives a namespace a plan only with a root", async () => {
  const { root } = await filled();
  const before = process.cwd();
  process.chdir(root);
  const [tenant, plain] = await Promise.all([
    open({ namespace: "tenant", root: undefined }),
    open({ root: undefined }),
  ]).finally(() => process.chdir(before));
  expect(await ruleTexts(plain.session("chat"))).toEqual(["Leave vendor alone"]);
  expect(await briefText(tenant.session("chat"))).toBe("");
  await expect(tenant.project.commit([{ op: "task.add", name: "Mine" }])).rejects.toThrow(/root/);
  expect(await ruleTexts((await open({ namespace: "tenant", root })).session("chat"))).toHaveLength(1);
});
