import { openStore } from "@cc/context-store";
import { describe, expect, it, onTestFinished } from "vitest";
import { scriptedClassifier } from "../promises/scripted-classifier.js";
import { open, ruleTexts, say } from "./set-up.js";

const as = { user: "ada" };
const FOR_GOOD = "Never force-push to main, in any conversation.";
const classifier = scriptedClassifier({ [FOR_GOOD]: { kind: "rule", permanent: true } });

describe("forgetting", () => {
  it("keeps a personal rule while a conversation that stated it remains, in that one's words", async () => {
    const store = await openStore();
    onTestFinished(() => store.close());
    const [first, second] = ["Always squash, says Quentin", "Always squash"];
    const rule = await store.write({ ...as, session: "one" }, async (it) => {
      const { address } = await it.addTurn({ role: "user", text: first });
      return it.addEvent(await it.addEntry({ id: "r1", kind: "rule", text: first }, { address }), { action: "kept" });
    });
    await store.write({ ...as, session: "two" }, async (it) => {
      const { address } = await it.addTurn({ role: "user", text: second });
      await it.addEvent(rule, { action: "repeated", cause: address, quote: second });
    });
    const personal = () => store.read({ ...as, session: "three" }, (it) => it.entries({ from: "personal" }));
    await store.forget({ ...as, session: "one" });
    expect(await personal()).toMatchObject([{ text: second, source: { session: "two", turn: 0 } }]);
    await store.forget({ ...as, session: "two" });
    expect(await personal()).toEqual([]);
  });

  it.each([
    ["one", "two"],
    ["two", "one"],
  ])("session %s leaves the rule that %s stated too", async (first, second) => {
    const cc = await open({ classifier });
    for (const id of ["one", "two"]) await say(cc.session(id, as), FOR_GOOD);
    await cc.forget({ session: first });
    expect(await ruleTexts(cc.session("next", as))).toEqual([expect.stringContaining("force-push")]);
    await cc.forget({ session: second });
    expect(await ruleTexts(cc.session("next", as))).toEqual([]);
  });

  it("leaves nothing that depends on what a turn said", async () => {
    async function exportAfter(code: string, hash: string) {
      const cc = await open({ now: () => new Date(0) });
      const chat = cc.session("chat", as);
      await say(chat, "The gate must use number 1111.");
      await chat.observe({ role: "user", text: `Actually, the gate must use number ${code}.`, id: `log:${hash}0` });
      await chat.observe({ role: "assistant", text: "Noted.", id: `log:${hash}1` });
      await cc.forget({ session: "chat", turn: 1 });
      return cc.export();
    }
    expect(await exportAfter("4821", "a".repeat(15))).toEqual(await exportAfter("9057", "b".repeat(15)));
  });
});

it.each([as, {}])("clear_context erases the conversation, but no guard or personal rule: %j", async (caller) => {
  const cc = await open({ classifier });
  const chat = cc.session("chat", caller);
  await say(chat, "Never use inline styles.");
  await chat.remember({ action: "add", text: "Leave vendor alone", guard: { paths: ["vendor/**"] } });
  if (caller === as) await say(chat, FOR_GOOD);
  await cc.call("clear_context", { session_id: "chat" }, caller);
  expect(JSON.stringify(await cc.export())).not.toContain("inline");
  expect(await chat.check({ paths: ["vendor/a.js"] })).toHaveLength(1);
  expect(await ruleTexts(cc.session("next", caller))).toHaveLength(caller === as ? 1 : 0);
});

describe.each([as, {}])("an import over a session: %j", (caller) => {
  async function exported() {
    const cc = await open();
    const chat = cc.session("chat", caller);
    await say(chat, "Never use inline styles.");
    return { cc, chat, session: await chat.export(), project: await cc.export() };
  }

  it("keeps nothing when nothing would be lost", async () => {
    const { cc, chat, session, project } = await exported();
    expect(await chat.import(session)).not.toHaveProperty("kept");
    await cc.import(project);
    expect(await cc.sessions({ ...caller, ended: true })).toHaveLength(1);
  });

  it("keeps what came later as an ended session, and names it", async () => {
    const { cc, chat, session, project } = await exported();
    await say(chat, "Never log email addresses.");
    expect(await chat.import(session)).toMatchObject({ turns: 1, kept: "chat-before-import" });
    expect(await ruleTexts(chat)).toEqual([expect.stringContaining("inline")]);
    const kept = cc.session("chat-before-import", caller);
    expect([await kept.info(), await ruleTexts(kept)]).toMatchObject([{ ended: true, turns: 2 }, { length: 2 }]);

    await chat.remember({ action: "add", text: "Leave vendor alone", guard: { paths: ["vendor/**"] } });
    const reply = await cc.call("import_context", { session_id: "chat", json_state: session }, caller);
    expect(reply).toMatchObject({ message: expect.stringContaining("chat-before-import-2") });
    expect(await chat.check({ paths: ["vendor/a.js"] })).toHaveLength(1);

    await say(chat, "hello");
    expect(await cc.import(project)).toMatchObject({ kept: ["chat-before-import-3"] });
  });

  it("refuses a turn over the limit", async () => {
    const { chat, session } = await exported();
    const data = JSON.stringify(session).replace("Never use", "語".repeat(400_000));
    await expect(chat.import(data)).rejects.toThrow(/turns\[0\]\.text.*1 MiB/);
  });
});

it("does not bring back a personal rule that was withdrawn since the export", async () => {
  const cc = await open();
  const chat = cc.session("chat", as);
  await chat.remember({ action: "add", text: "Sign every release", scope: "personal" });
  const backup = await cc.export();
  await chat.remember({ action: "withdraw", id: (await chat.rules())[0]?.id });
  await cc.import(backup);
  expect(await ruleTexts(chat)).toEqual([]);
});

it("makes no second rule of a personal one in a copy of its session", async () => {
  const cc = await open({ classifier });
  const [chat, copy] = [cc.session("chat", as), cc.session("copy", as)];
  await say(chat, FOR_GOOD);
  await copy.import(await chat.export());
  await copy.remember({ action: "withdraw", id: (await copy.rules())[0]?.id });
  expect([await ruleTexts(chat), await ruleTexts(copy)]).toEqual([[], []]);
});
