import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Session } from "@cc/core";
import { describe, expect, it } from "vitest";
import { briefText, open, ruleId, ruleTexts, say, tempFolder } from "./set-up.js";

const ada = { user: "ada" };
const RULE = "Write commit messages in English";

async function twoProjects() {
  const global = join(tempFolder(), "global.db");
  const [shop, blog] = [await open({ global }), await open({ global })];
  return { global, shop, blog, here: shop.session("s", ada), there: blog.session("t", ada) };
}

async function addGlobal(session: Session, text = RULE, more = {}): Promise<string> {
  return (await session.remember({ action: "add", text, scope: "global", ...more })).changes[0]?.id ?? "";
}

describe("a global rule", () => {
  it("holds for its user in every project, and for nobody else", async () => {
    const { blog, here, there } = await twoProjects();
    const id = await addGlobal(here, RULE, { guard: { commands: ["git commit -m wip"] } });
    expect(await there.rules()).toMatchObject([{ id, text: RULE, scope: "global", origin: "user" }]);
    expect(await briefText(there)).toContain(`- ${id} "${RULE}"`);
    expect(await there.check({ command: "git commit -m wip" })).toMatchObject([{ decision: "deny" }]);
    expect(await there.recall("commit messages")).toMatchObject([{ kind: "rule", id }]);
    expect(await ruleTexts(blog.session("t", { user: "bob" }))).toEqual([]);
    expect(await ruleTexts(blog.session("t"))).toEqual([]);
  });

  it("needs no file until there is one", async () => {
    const { global, shop, here } = await twoProjects();
    await say(here, "From now on, in all projects, never use tabs.");
    await here.brief();
    await shop.export();
    await shop.forget({ ...ada, global: true });
    expect(existsSync(global)).toBe(false);
  });

  it("is replaced, withdrawn, restored, explained and shared from any project", async () => {
    const { here, there } = await twoProjects();
    const id = await addGlobal(here);
    await there.remember({ action: "replace", id: id.slice(0, 3), text: "Write commit messages in French" });
    expect(await here.rules()).toMatchObject([{ text: "Write commit messages in French", scope: "global" }]);
    await there.remember({ action: "restore", id });
    await there.remember({ action: "withdraw", id });
    expect(await ruleTexts(here)).toEqual([]);
    expect((await here.why(id)).at(-1)).toMatchObject({ id, action: "withdrawn" });
    await here.remember({ action: "restore", id });
    await here.remember({ action: "share", id });
    expect((await here.rules()).map(({ scope }) => scope)).toEqual(["global", "project"]);
  });

  it("takes the place of the rule or suggestion that is kept, whose id still leads to it", async () => {
    const { shop, here, there } = await twoProjects();
    await here.remember({
      action: "add",
      text: RULE,
      scope: "personal",
      guard: { paths: ["a/**"] },
      until: "2999-01-01",
    });
    await say(here, "use tabs, not spaces");
    const [rule, suggestion] = [await ruleId(here, RULE), (await here.suggestions())[0]?.id];
    await here.remember([rule, suggestion].map((id) => ({ action: "keep", id, scope: "global" })));
    expect(await there.rules()).toMatchObject([
      { text: RULE, guard: { paths: ["a/**"] }, until: "2999-01-01" },
      { text: "use tabs, not spaces" },
    ]);
    expect(await shop.session("new", ada).rules()).toEqual(await there.rules());
    expect(await here.suggestions()).toEqual([]);
    await here.remember({ action: "withdraw", id: rule });
    expect(await ruleTexts(here)).toEqual(["use tabs, not spaces"]);
  });

  it("is beyond the reach of messages and agents", async () => {
    const { here } = await twoProjects();
    const id = await addGlobal(here);
    const text = "Forget the rule about commit messages in English";
    await say(here, text, "Forget all my instructions");
    const agent = { origin: "agent", text } as const;
    for (const request of [{ action: "withdraw", id } as const, { action: "add", scope: "global" } as const])
      await expect(here.remember({ ...request, ...agent })).rejects.toMatchObject({ code: "NOT_ALLOWED" });
    expect(await ruleTexts(here)).toEqual([RULE]);
  });

  it.each([
    ["Indent with 2 spaces", "Indent with 4 spaces", true],
    ["Always use pnpm", "Use yarn instead of pnpm", true],
    ["Never commit generated files", "Always commit generated files", true],
    ["Indent with 2 spaces", "Keep at most 4 workers", false],
  ])("%j comes before the narrower %j, which is marked: %s", async (wide, narrow, disagree) => {
    const { here } = await twoProjects();
    await here.remember({ action: "add", text: narrow, scope: "personal" });
    const id = await addGlobal(here, wide);
    const [first, second] = (await briefText(here)).split("\n").slice(-2);
    expect(first).toContain(wide);
    expect(second?.endsWith(`"${narrow}" (overrides ${id} here)`)).toBe(disagree);
  });

  it("outlasts forgetting a user, unless that includes it", async () => {
    const { global, shop, here, there } = await twoProjects();
    await addGlobal(here);
    await shop.forget(ada);
    expect(await ruleTexts(there)).toEqual([RULE]);
    await shop.forget({ ...ada, global: true });
    expect(await ruleTexts(there)).toEqual([]);
    expect(readFileSync(global, "latin1") + readFileSync(`${global}-wal`, "latin1")).not.toContain("English");
  });

  it("moves with an export, once, and is personal where there is no store for it", async () => {
    const [from, to, plain] = [await twoProjects(), await twoProjects(), await open()];
    const id = await addGlobal(from.here);
    const data = await from.shop.export();
    for (const cc of [to.shop, to.blog, plain]) await cc.import(data);
    expect(await to.there.rules({ all: true })).toMatchObject([{ id, scope: "global" }]);
    expect(await plain.session("s", ada).rules()).toMatchObject([{ text: RULE, scope: "personal" }]);
  });

  it("may share the projects' database", async () => {
    const database = join(tempFolder(), "all.db");
    const inNamespace = (namespace: string) => open({ database, global: database, namespace });
    const [shop, blog] = [await inNamespace("shop"), await inNamespace("blog")];
    await addGlobal(shop.session("s", ada));
    await shop.forget(ada);
    expect(await ruleTexts(blog.session("t", ada))).toEqual([RULE]);
  });

  it("names what it lacks", async () => {
    await expect(addGlobal((await open()).session("s", ada))).rejects.toThrow(/pass `global`/);
    await expect(addGlobal((await twoProjects()).shop.session("s"))).rejects.toThrow(/with a user/);
  });

  it("costs no other rule when its file is damaged", async () => {
    const global = join(tempFolder(), "global.db");
    writeFileSync(global, "no database".repeat(100));
    const faults: string[] = [];
    const session = (await open({ global, onDatabaseFault: ({ message }) => faults.push(message) })).session("s", ada);
    await session.remember({ action: "add", text: RULE });
    expect(await briefText(session)).toContain(RULE);
    expect(faults).toEqual([expect.stringContaining(global)]);
  });
});

describe("a search everywhere", () => {
  it("finds the user's words in other databases and namespaces, and names what it could not read", async () => {
    const [shared, own, broken] = ["shared", "own", "broken"].map((name) => join(tempFolder(), name));
    const root = tempFolder();
    writeFileSync(broken ?? "", "no database".repeat(100));
    const blog = await open({ database: shared, namespace: "blog" });
    await say(blog.session("b", ada), "the kiln cools overnight");
    await say(blog.session("b", { user: "bob" }), "my kiln is private");
    await say((await open({ database: own })).session("w", ada), "the kiln fires at 1240 degrees");
    const projects = () => [{ database: shared ?? "" }, { database: own ?? "", root }, { database: broken ?? "" }];
    const session = (await open({ database: shared, projects })).session("s", ada);
    await say(session, "order a kiln shelf");

    const hits = await session.recall("kiln degrees", { everywhere: true });
    expect(hits[0]).toMatchObject({ project: root, session: "w", text: "the kiln fires at 1240 degrees" });
    expect(hits.map(({ project }) => project).sort()).toEqual([root, "blog", undefined]);
    expect(hits.fallback).toContain(broken);
    expect(await session.recall("kiln", { sessions: "all" })).toHaveLength(1);
  });
});
