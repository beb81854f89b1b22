import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { openStore } from "./open-store.js";
import type { NewTurn } from "./records.js";
import type { SessionReader, SessionRef, SessionWriter, Store } from "./types.js";

const AT = "2026-01-05T10:00:00.000Z";
const chat = { session: "chat", user: "u1" };
const other = { session: "other", user: "u1" };

export const turnOf = (text: string, more: Partial<NewTurn> = {}) => ({ role: "user" as const, text, ...more });

async function sayRule(session: SessionWriter, id: string, text: string) {
  const { address } = await session.addTurn(turnOf(text));
  return session.addEntry({ id, kind: "rule", text }, { address });
}

let namespaces = 0;

/** The behaviour that every driver has. `database` gives a location; each test takes a namespace of its own there. */
export function testStore(database: () => string): void {
  let store: Store;
  let time: Date;
  const open = () => openStore({ database: database(), namespace: `n${process.pid}-${namespaces++}`, now: () => time });
  const say = (ref: SessionRef, text: string, more?: Partial<NewTurn>) =>
    store.write(ref, (session) => session.addTurn(turnOf(text, more)));
  const texts = (ref: SessionRef) =>
    store.read(ref, async (it) => (await it.turns({ all: true })).map(({ text }) => text));
  const frequency = (ref: SessionRef, term: string) =>
    store.read(ref, async (it) => (await it.corpus([term])).frequencies.get(term) ?? 0);
  const rules = (ref: SessionRef) => store.read(ref, (it) => it.entries({ kind: "rule" }));

  beforeEach(async () => {
    time = new Date(AT);
    store = await open();
  });
  afterEach(() => store.close());

  describe("sessions and turns", () => {
    it("makes a session on its first write, and not on a read", async () => {
      expect(await store.read(chat, (it) => it.info())).toBeUndefined();
      expect([(await say(chat, "one")).turn, (await say(chat, "two")).turn]).toEqual([0, 1]);
      expect(await store.sessions({ user: "u1" })).toEqual([
        { id: "chat", createdAt: AT, updatedAt: AT, ended: false, turns: 2 },
      ]);
    });

    it("lists the latest active first, and an ended session only on request", async () => {
      for (const ref of [chat, other, chat]) await say(ref, "hello");
      const ids = async (ended: boolean) => (await store.sessions({ user: "u1", ended })).map(({ id }) => id);
      expect(await ids(false)).toEqual(["chat", "other"]);
      await store.write(chat, (it) => it.update({ ended: true }));
      expect([await ids(false), await ids(true)]).toEqual([["other"], ["chat", "other"]]);
    });

    it("keeps text as text", async () => {
      const text = `'); DROP TABLE cc_turns; -- $1 ? \\ "認証" 🙂 __proto__`;
      await say({ session: text, user: text }, text, { messageId: text });
      const found = await store.read({ session: text, user: text }, (it) => it.turns({ messageId: text }));
      expect(found).toMatchObject([{ text, session: text }]);
    });

    it("finds the last turns by role and by content", async () => {
      await say(chat, "port 80");
      await say(chat, "port 443", { role: "assistant" });
      await say(chat, "thanks");
      const found = await store.read(chat, (it) => it.turns({ last: 5, role: "user", containing: "port" }));
      expect(found.map(({ turn }) => turn)).toEqual([0]);
    });

    it("takes all of a transaction or none", async () => {
      const failing = store.write(chat, async (it) => {
        await it.addTurn(turnOf("lost"));
        throw new Error("stop");
      });
      await expect(failing).rejects.toThrow("stop");
      expect(await store.sessions({ user: "u1" })).toEqual([]);
    });

    it("numbers simultaneous writes without a gap", async () => {
      const turns = await Promise.all(Array.from({ length: 20 }, (_, at) => say(chat, `message ${at}`)));
      expect(turns.map(({ turn }) => turn).sort((a, b) => a - b)).toEqual([...Array(20).keys()]);
    });

    it("keeps users, sessions without one, and namespaces apart", async () => {
      const { address } = await say(chat, "zebra");
      await say({ session: "a" }, "zebra");
      for (const ref of [{ session: "chat", user: "u2" }, { session: "chat" }, { session: "b" }]) {
        expect([await texts(ref), await frequency(ref, "zebra")]).toEqual([[], 0]);
        expect(await store.read(ref, (it) => it.turns({ addresses: [address] }))).toEqual([]);
      }
      const stranger = await open();
      expect([await stranger.users(), await stranger.read(chat, (it) => it.info())]).toEqual([[], undefined]);
      await stranger.close();
    });
  });

  describe("search", () => {
    it("counts terms per user, and finds the newest turns within reach", async () => {
      await say(other, "zebra");
      await say(chat, "zebra zebra lion");
      const last = await say(chat, "zebra");
      await store.read(chat, async (it) => {
        expect(await it.corpus(["zebra", "ant"])).toEqual({
          documents: 3,
          length: 5,
          frequencies: new Map([["zebra", 3]]),
        });
        const found = async (reach: "current" | "all", limit: number) =>
          (await it.postings(["zebra"], { reach, limit })).get("zebra");
        expect(await found("current", 1)).toEqual([{ address: last.address, count: 1, length: 1 }]);
        expect([(await found("current", 9))?.length, (await found("all", 9))?.length]).toEqual([2, 3]);
      });
    });

    it("ranks turns by their words, their beginnings and who said them", async () => {
      await say(other, "the zebra crossing");
      await say(chat, "a zebra and a lion, in commit 0a1b2c3d4e5f");
      await store.write(chat, (it) => it.addTurn({ role: "assistant", text: "Noted" }));
      const found = async (...search: Parameters<SessionReader["search"]>) =>
        (await store.read(chat, (it) => it.search(...search))).map(({ turn, direct }) => [
          turn.text.slice(0, 7),
          direct,
        ]);
      expect(await found("zebras")).toEqual([
        ["a zebra", true],
        ["Noted", false],
      ]);
      expect(await found("0a1b2c3", { neighbours: false })).toEqual([["a zebra", true]]);
      expect(await found("zebr", { reach: "all", role: "user" })).toEqual([
        ["the zeb", true],
        ["a zebra", true],
      ]);
      expect(await found("giraffe")).toEqual([]);
    });

    it("keeps a vector under its model's name", async () => {
      const { address } = await say(chat, "zebra");
      await store.write(chat, (it) => it.setVector(address, "m1", Float32Array.of(0.5, -1)));
      const read = (model: string) => store.read(chat, (it) => it.vectors({ model, reach: "current", limit: 5 }));
      expect([(await read("m1")).get(address), (await read("m2")).get(address)]).toEqual([
        Float32Array.of(0.5, -1),
        undefined,
      ]);
    });
  });

  describe("a rule's life cycle", () => {
    beforeEach(() =>
      store.write(chat, async (it) => {
        const old = await sayRule(it, "r1", "limit 200");
        const next = await sayRule(it, "r2", "limit 50");
        await it.addEvent(old, { action: "replaced", by: "r2", quote: next.text, cause: next.source?.address });
      }),
    );

    it("follows from its events", async () => {
      expect(await rules(chat)).toMatchObject([{ status: "replaced", by: "r2" }, { status: "active" }]);
      const events = await store.read(chat, async (it) => it.events(await it.entries({ id: "r1" })));
      expect(events).toMatchObject([{ action: "replaced", quote: "limit 50", source: { session: "chat", turn: 1 } }]);
    });

    it("is undone by a rewind", async () => {
      await store.write(chat, (it) => it.rewind(0));
      expect(await rules(chat)).toMatchObject([{ id: "r1", status: "active", by: null }]);
      expect([await frequency(chat, "50"), (await say(chat, "again")).turn]).toEqual([0, 1]);
    });

    it("is not undone by forgetting, which only takes the words", async () => {
      expect(await store.forget({ ...chat, turn: 1 })).toEqual({ sessions: 0, turns: 1 });
      expect([await texts(chat), await frequency(chat, "50"), await frequency(chat, "limit")]).toEqual([
        ["limit 200", ""],
        0,
        1,
      ]);
      expect(await rules(chat)).toMatchObject([{ id: "r1", status: "replaced" }]);
      expect(await store.read(chat, async (it) => it.events(await it.entries()))).toMatchObject([
        { quote: null, source: null },
      ]);
    });

    it("reaches the user's other sessions once kept", async () => {
      await store.write(chat, async (it) => {
        for (const rule of await it.entries({ id: "r2" })) await it.addEvent(rule, { action: "kept" });
      });
      expect(await store.read(other, (it) => it.entries({ from: "personal", active: true }))).toMatchObject([
        { id: "r2" },
      ]);
    });

    it("ends with its session or its user", async () => {
      await say(other, "limit");
      expect(await store.forget(chat)).toEqual({ sessions: 1, turns: 2 });
      expect([await rules(chat), await frequency(other, "limit")]).toEqual([[], 1]);
      expect(await store.forget({ user: "u1" })).toEqual({ sessions: 1, turns: 1 });
      expect(await store.users()).toEqual([]);
    });

    it("outlasts its turn under a retention period, until the session is idle", async () => {
      time = new Date("2026-03-01");
      await say(chat, "recent", { at: time.toISOString() });
      expect(await store.expire(new Date("2026-02-01"))).toEqual({ sessions: 0, turns: 2 });
      expect([await texts(chat), await rules(chat)]).toMatchObject([["", "", "recent"], [{ id: "r2" }]]);
      expect(await store.expire(new Date("2026-04-01"))).toEqual({ sessions: 1, turns: 1 });
    });
  });

  it("gives a lease to exactly one of several who ask at once", async () => {
    const ask = (holder: string) =>
      store.leases.change("T1", (current) => current ?? { task: "T1", holder, expiresAt: AT, finished: false });
    const answers = await Promise.all(["a", "b", "c", "d"].map(ask));
    expect(new Set(answers.map((lease) => lease?.holder)).size).toBe(1);
    expect(await store.leases.list()).toEqual([answers[0]]);
    await store.leases.change("T1", () => undefined);
    expect(await store.leases.list()).toEqual([]);
  });

  it("says so when it is used after closing", async () => {
    await store.close();
    await expect(store.sessions()).rejects.toMatchObject({ code: "CLOSED" });
  });
}
