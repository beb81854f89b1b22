import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { briefText, open, ruleTexts, say, tempFolder } from "./set-up.js";

const TENANT = "Every query takes a tenant id";
const FREEZE = "Never deploy to production";

async function setUp() {
  const root = tempFolder();
  const clock = { now: new Date(2027, 0, 10, 12) };
  const cc = await open({ root, now: () => clock.now });
  const writeRule = (text: string) => {
    mkdirSync(join(root, "context/rules"), { recursive: true });
    writeFileSync(join(root, "context/rules/own.yaml"), text);
  };
  return { root, clock, cc, writeRule, chat: cc.session("chat", { user: "u1" }) };
}

describe.each(["session", "personal", "project"] as const)("a %s rule", (scope) => {
  it("for some files shows with its glob, or only for those files", async () => {
    const { chat, root } = await setUp();
    await chat.remember({ action: "add", text: TENANT, scope, for: ["src/db/**, *.{sql,prisma}"] });
    expect(await briefText(chat)).toContain("(for `src/db/**`, `*.{sql,prisma}`)");
    expect((await chat.brief({ paths: ["README.md"] })).text).toBe("");
    expect((await chat.brief({ paths: [join(root, "a/b.sql")] })).text).toContain(TENANT);
    expect(await chat.rules({ paths: [] })).toEqual([]);
  });

  it("holds through its last day, then is fulfilled, guard and all, until it is restored", async () => {
    const { chat, clock } = await setUp();
    const guard = { commands: ["fly deploy"] };
    const { changes } = await chat.remember({ action: "add", text: FREEZE, scope, until: "2027-01-12", guard });
    const id = changes[0]?.id ?? "";
    clock.now = new Date(2027, 0, 12, 23, 59);
    expect(await briefText(chat)).toContain("until 2027-01-12");
    clock.now = new Date(2027, 0, 13);
    expect(await briefText(chat)).toBe("");
    expect(await chat.check({ command: "fly deploy" })).toEqual([]);
    expect(await chat.rules({ all: true })).toMatchObject([{ status: "fulfilled" }]);
    expect((await chat.why(id)).at(-1)?.action).toBe("fulfilled");
    await chat.remember({ action: "restore", id });
    expect(await chat.rules()).toMatchObject([{ text: FREEZE, scope, guard }]);
  });

  it("keeps its conditions through new words, until they are lifted", async () => {
    const { chat } = await setUp();
    const conditions = { for: ["src/**"], until: "2027-02-01", requireCommands: ["npm test"] };
    await chat.remember({ action: "add", text: TENANT, scope, ...conditions });
    const idNow = async () => (await chat.rules())[0]?.id;
    await chat.remember({ action: "replace", id: await idNow(), text: FREEZE });
    expect(await chat.rules()).toMatchObject([{ text: FREEZE, ...conditions }]);
    await chat.remember({ action: "replace", id: await idNow(), text: FREEZE, for: [], until: "never" });
    const [rule] = await chat.rules();
    expect([rule?.for, rule?.until, rule?.requireCommands]).toEqual([undefined, undefined, ["npm test"]]);
  });
});

it("carries conditions through share, export and the operations", async () => {
  const { cc, chat, root } = await setUp();
  const terms = { for: ["src/**"], until: "2027-02-01", require_commands: ["npm test"] };
  const caller = { user: "u1", session: "chat" };
  const { changes } = await cc.call(
    "change_rule",
    { action: "add", text: TENANT, scope: "personal", ...terms },
    caller,
  );
  const other = await open({ now: () => new Date(2027, 0, 11) });
  await other.import(await cc.export());
  expect((await other.call("list_rules", {}, caller)).rules).toMatchObject([terms]);
  await chat.remember({ action: "share", id: changes[0]?.id });
  expect(readFileSync(join(root, `context/rules/${changes[0]?.id}.yaml`), "utf8")).toMatch(/^until: .?2027-02-01/m);
  expect((await cc.call("list_rules", {}, caller)).rules).toMatchObject([{ scope: "project", ...terms }]);
});

it("takes the words of a lapsed rule, or of one for other files, as new", async () => {
  const { chat, clock } = await setUp();
  await chat.remember({ action: "add", text: FREEZE, scope: "personal", until: "2d" });
  await chat.remember({ action: "add", text: "Never use default exports", scope: "personal", for: ["web/**"] });
  clock.now = new Date(2027, 0, 12, 13);
  await say(chat, FREEZE, "Never use default exports");
  const { text } = await chat.brief({ paths: [] });
  expect(text).toContain(FREEZE);
  expect(text).toContain("Never use default exports");
});

it("leaves conditions to the user", async () => {
  const { chat } = await setUp();
  await expect(chat.remember({ action: "add", text: TENANT, until: "1h", origin: "agent" })).rejects.toThrow(
    /Only the user/,
  );
  await chat.remember({ action: "add", text: "Always use tabs", scope: "personal", for: ["Makefile"] });
  await say(chat, "From now on use spaces instead of tabs");
  expect(await ruleTexts(chat)).toContain("Always use tabs");
});

it("keeps room for the conversation beside 300 rules for files", async () => {
  const { chat } = await setUp();
  await chat.remember(
    Array.from({ length: 300 }, (_, n) => ({
      action: "add",
      text: `Part ${n} is owned by team ${n}`,
      scope: "personal",
      for: [`part${n}/**`],
    })),
  );
  await say(chat, "the staging box listens on 8443");
  expect(await briefText(chat)).toContain("8443");
  expect((await chat.brief({ paths: ["part7/a.ts"] })).tokens).toBeLessThan(100);
});

it.each([
  "2027-1-31",
  "2027/01/31",
  "31 Jan 2027",
  "January 31st, 2027",
  "31.1.2027",
  "1/31/2027",
  "31/01/2027",
  "２０２７年1月31日",
])("reads the day %s, in a request and in a file", async (until) => {
  const { chat, writeRule } = await setUp();
  writeRule(`text: ${FREEZE}\r\nUntil: ${until}\r\n`);
  await chat.remember({ action: "add", text: TENANT, until });
  expect((await chat.rules()).map((rule) => rule.until)).toEqual(["2027-01-31", "2027-01-31"]);
});

it.each([
  [{ until: "2027-02-30" }, /until must be a day/],
  [{ until: "01/02/2027" }, /until must be a day/],
  [{ until: "7" }, /until must be a day/],
  [{ until: "3m" }, /until must be a day/],
  [{ for: ["src/{a,b/**"] }, /never closed/],
  [{ for: ["!docs/**"] }, /only makes an exception/],
  [{ guard: { paths: ["../other/**"] } }, /out of the project/],
])("refuses %j", async (terms, message) => {
  const { chat } = await setUp();
  await expect(chat.remember({ action: "add", text: TENANT, ...terms })).rejects.toThrow(message);
});

it("names the line of a condition that cannot be read, and keeps the rule in force everywhere", async () => {
  const { cc, chat, writeRule } = await setUp();
  writeRule(`text: ${FREEZE}\nuntil: 7d\nfor: src/[a\nrequire_command: npm test\n`);
  expect((await cc.project.read()).problems.map(({ line }) => line).sort()).toEqual([2, 3, 4]);
  expect((await chat.brief({ paths: [] })).text).toContain(FREEZE);
});
