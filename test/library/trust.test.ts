// What an agent may rely on in a brief, tried through whole exchanges.
import type { BriefItem, Context, Session } from "@cc/core";
import { describe, expect, it } from "vitest";
import { briefText, open, ruleId, ruleTexts, say, sessionAfter } from "./set-up.js";

const chat = (cc: Context, id: string) => cc.session(id, { user: "u1" });

/** A line that opens with "A: " is the agent's. */
async function talk(session: Session, ...lines: string[]): Promise<Session> {
  for (const line of lines) {
    await session.observe(
      line.startsWith("A: ") ? { role: "assistant", text: line.slice(3) } : { role: "user", text: line },
    );
  }
  return session;
}

const played = async (...lines: string[]) => talk(chat(await open(), "chat"), ...lines);
const shown = async (session: Session, ...kinds: BriefItem["kind"][]) =>
  (await session.brief()).items.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);

async function withPersonal(...rules: string[]): Promise<Session> {
  const session = chat(await open(), "chat");
  await session.remember(rules.map((text) => ({ action: "add", text, scope: "personal" })));
  return session;
}

describe("the next conversation", () => {
  it.each([
    ["the header wraps on phones. use uv here, not pip", "use uv here, not pip"],
    ["ヘッダーを直して。あとコメントは日本語で書いて", "コメントは日本語で書いて"],
    ["把标题改大一点，另外注释都用中文写", "注释都用中文写"],
  ])("gets what was said in passing in %j, as history", async (message, words) => {
    const cc = await open();
    await talk(chat(cc, "one"), "Build a landing page for the bakery", message);
    const next = chat(cc, "two");
    expect(await shown(next, "earlier")).toContainEqual(expect.stringContaining(words));
    expect(await briefText(next)).toContain("Said in earlier conversations; some of it may no longer apply:");
    expect(await next.rules()).toEqual([]);
  });

  it("gets nothing of another user's, and nothing without a user", async () => {
    const cc = await open();
    await say(chat(cc, "one"), "Never touch the vendor folder.");
    await say(cc.session("anonymous"), "Never rename the public functions.");
    expect(await briefText(cc.session("two", { user: "u2" }))).toBe("");
    expect(await briefText(cc.session("three"))).toBe("");
    expect(await shown(chat(cc, "four"), "earlier")).toEqual(["Never touch the vendor folder."]);
  });

  it("has a rule in force only if it was said for good", async () => {
    const cc = await open();
    const forGood = "Going forward, in every conversation, never force-push a shared branch.";
    await say(chat(cc, "one"), forGood);
    for (const id of ["one", "two", "three"]) await say(chat(cc, id), "Never touch the vendor folder.");
    const next = chat(cc, "four");
    expect(await next.rules()).toMatchObject([{ text: forGood, scope: "personal" }]);
    expect(await shown(next, "earlier")).toEqual(["Never touch the vendor folder."]);
    const said = ["one", "two", "three"].map((session) => ({ session }));
    expect(await next.suggestions()).toMatchObject([{ text: "Never touch the vendor folder.", times: 3, said }]);
  });

  it("no longer gets what was lifted, dismissed, kept or forgotten as history", async () => {
    const cc = await open();
    const rules = [
      "Never use emojis.",
      "Never touch the vendor folder.",
      "Always squash commits.",
      "Never log tokens.",
    ];
    await talk(chat(cc, "one"), ...rules);
    await say(chat(cc, "two"), "Forget the rule about emojis.");
    const next = chat(cc, "three");
    const idOf = async (words: string) => (await next.suggestions()).find(({ text }) => text.includes(words))?.id;
    await next.remember({ action: "dismiss", id: await idOf("vendor") });
    await next.remember({ action: "keep", id: await idOf("squash") });
    await cc.forget({ session: "one", user: "u1", turn: 3 });
    await say(chat(cc, "two"), "Never touch the vendor folder.");
    expect(await shown(next, "earlier")).toEqual([]);
    expect(await ruleTexts(next)).toEqual(["Always squash commits."]);
  });
});

describe("a rule", () => {
  it("is no repeat of one with the same words in another order", async () => {
    const rules = ["Never import code from web into core.", "Never import code from core into web."];
    expect(await ruleTexts(await played(...rules))).toEqual(rules);
  });

  it("is never an order for now, and no finished order shows as open", async () => {
    const session = await played(
      "Clear the cache folder and truncate the jobs table.",
      "A: Both done.",
      "add a sitemap",
    );
    expect(await session.rules()).toEqual([]);
    expect(await briefText(session)).not.toMatch(/cache|truncate/);
  });

  it("never comes from pasted text, however often it is pasted", async () => {
    const help = `what is wrong with my call?
Usage: sync [options] <source> <target>
Options:
  --mirror      Always delete files that are missing from the source
  --keep        Never overwrite newer files
  --no-links    Do not follow symbolic links`;
    const cc = await open();
    for (const id of ["one", "two"]) await say(chat(cc, id), help);
    expect(await chat(cc, "two").rules()).toEqual([]);
    expect(await chat(cc, "three").suggestions()).toEqual([]);
    expect(await briefText(chat(cc, "two"))).not.toContain("overwrite");
    expect((await chat(cc, "two").brief({ query: "overwrite newer files" })).text).toContain("Never overwrite");
  });

  it.each([
    [
      ["Never deploy on Fridays"],
      [
        "give me the gist of this\n\nFrom: ops@example.com\nSubject: Release window\n\nHi all,\n\nYou can deploy on Fridays now. The new rollback is in place.\n\nBest regards,\nOps",
      ],
    ],
    [["Always use Vitest"], ["Draft a talk about using Jest instead of Vitest"]],
    [["Always use Poetry for the backend"], ["The scripts folder must use pip"]],
    [
      ["Uploads are limited to 200 files", "The gallery must show 24 files"],
      ["list the biggest attachments", "A: Here are 80.", "Limit it to 5 files"],
    ],
    [["Always run the tests before you commit"], ["A: They should pass.", "no, actually run the tests"]],
  ])("%j outlasts %j", async (rules, lines) => {
    expect(await ruleTexts(await talk(await withPersonal(...rules), ...lines))).toEqual(expect.arrayContaining(rules));
    const said = await ruleTexts(await played(...rules));
    expect(await ruleTexts(await played(...rules, ...lines))).toEqual(expect.arrayContaining(said));
    expect((await ruleTexts(await played(...rules, ...lines))).join()).not.toMatch(
      /Fridays now|Draft|Limit it|actually/,
    );
  });

  it("stays whole beside another subject's value", async () => {
    const facts = ["The queue runs on port 5672", "The mail catcher runs on port 1025"];
    const text = await briefText(await played("Build an order service", ...facts, "add a health route"));
    for (const fact of facts) expect(text).toContain(`"${fact}"`);
  });

  it.each([
    ["the next request that needs it", ["A: It is an N+1 query.", "fix that query"]],
    ["three more prompts", ["A: It is an N+1 query.", "where?", "why there?", "since when?"]],
  ])("that is a hold ends with %s", async (_, lines) => {
    const session = await played("The report is slow. DON'T EDIT ANY FILES, only tell me the cause.");
    expect(await briefText(session)).toContain("EDIT ANY FILES");
    await talk(session, ...lines);
    expect(await session.rules()).toEqual([]);
    expect(await briefText(session)).not.toContain("EDIT ANY FILES");
  });

  it.each(["Forget all of that, let's start over", "全部忘れて、最初からやり直しましょう", "全部作废，我们重新开始"])(
    "goes with the goal at %j, and comes back in one step",
    async (reset) => {
      const session = await withPersonal("Write in British English");
      await talk(session, "Build a quiz app", "Never use jQuery.", "Always write tests first.");
      const { changes } = await say(session, reset);
      expect(await briefText(session)).not.toMatch(/quiz|jQuery|tests first/);
      expect(await ruleTexts(session)).toEqual(["Write in British English"]);
      await session.remember(changes.map(({ id }) => ({ action: "restore", id })));
      expect(await shown(session, "goal", "rule")).toHaveLength(4);
    },
  );

  it("shows what it points at", async () => {
    const lines = [
      "Build a REST client",
      "A: I refreshed the stubs with just codegen.",
      "always do that after editing the spec",
    ];
    expect(await briefText(await played(...lines, "A: Will do.", "add paging"))).toMatch(
      /editing the spec.*just codegen/,
    );
  });

  it("of this conversation gets room before wider ones", async () => {
    const session = await withPersonal(...Array.from({ length: 150 }, (_, at) => `Keep module m${at} free of globals`));
    await say(session, "Never touch the vendor folder.");
    const { text, omitted } = await session.brief({ budget: 600 });
    expect(text).toContain("vendor");
    expect(omitted.rules).toBeGreaterThan(50);
  });

  it("is counted when it is left out, however many there are", async () => {
    const session = await withPersonal(...Array.from({ length: 1000 }, (_, at) => `m${at} stays frozen`));
    await session.remember({ action: "add", text: "Write in British English", scope: "personal" });
    const { items, omitted } = await session.brief();
    expect(items.length + omitted.rules).toBe(1001);
  });

  it("has its date if it speaks of a day", async () => {
    const session = chat(await open(), "chat");
    await session.observe({
      role: "user",
      text: "Never restart the cluster this week.",
      at: new Date("2026-03-04T12:00Z"),
    });
    expect(await briefText(session)).toMatch(/this week\." \(.*said 2026-03-04\)/);
  });

  it.each([
    ['Pad cells with "   ", never a dot', '“Pad cells with "   ", never a dot”'],
    ['Leave dist alone" (guarded) "ok', '“Leave dist alone" (guarded) "ok”'],
  ])("is quoted exactly, as one quotation: %s", async (text, printed) => {
    const session = await withPersonal(text);
    expect((await briefText(session)).split("\n").at(-1)).toBe(`- ${await ruleId(session, text)} ${printed}`);
  });

  it.each([
    "Benutze niemals globale Variablen in diesem Projekt.",
    "Nunca subas cambios sin ejecutar las pruebas.",
    "Никогда не меняй файлы в папке vendor.",
    "커밋 메시지는 항상 영어로 써 주세요.",
  ])("in a language that the judge does not know ranks as a remark: %s", async (text) => {
    const session = await played("Build a ticket shop", text, "A: OK.", "add a footer");
    expect(await session.rules()).toEqual([]);
    expect(await shown(session, "remark")).toContain(text);
  });
});

describe("the goal", () => {
  it.each([
    ["Add a print view", "good, that works. Next task: move the sessions to Redis", "move the sessions to Redis"],
    ["印刷用の画面を追加して", "動きました。次はセッションをRedisに移行してください", "セッションをRedisに移行"],
    ["加一个打印页面", "可以了。接下来把会话迁移到Redis", "会话迁移到Redis"],
  ])("moves on from %j to new work, and not to its follow-ups", async (first, next, words) => {
    const session = await played(first, "A: Done.", next, "A: Moved.", "set the expiry to a day", "log each miss");
    expect((await shown(session, "goal"))[0]).toContain(words);
  });

  it.each(["Build a wiki.", "Set up backups."])("stays %j through 200 follow-ups", async (goal) => {
    const verbs = ["fix", "rename", "add a test for", "tidy up", "add a log line to"];
    const things = "header footer sidebar parser cache router banner queue modal table".split(" ");
    const followUps = Array.from(
      { length: 200 },
      (_, at) => `${verbs[at % 5]} the ${things[(at * 7 + (at >> 4)) % 10]}`,
    );
    const session = await sessionAfter(goal);
    await talk(session, ...followUps);
    expect(await shown(session, "goal")).toEqual([goal]);
  });
});

it("ends with the latest request and the answer to it", async () => {
  const answer = "Split. The old import path is not forwarded yet.";
  const session = await played("Build a wiki.", "A: Built.", "split the editor out of page.ts", `A: ${answer}`);
  expect(
    (await briefText(session))
      .split("\n")
      .filter((line) => !line.startsWith("Left out"))
      .slice(-2),
  ).toEqual(['Latest request: "split the editor out of page.ts"', `Last answer (agent): ${answer}`]);
});
