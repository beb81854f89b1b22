import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { workbench } from "./workbench.js";

const RULE = "Write commit messages in English";
const textsOf = (rules: { text: string }[]) => rules.map(({ text }) => text);

function twoProjects() {
  const bench = workbench();
  const blog = join(dirname(bench.root), "blog");
  mkdirSync(join(blog, ".git"), { recursive: true });
  writeFileSync(join(blog, ".git/HEAD"), "");
  return { ...bench, blog, inBlog: ["--root", blog] };
}

describe("global rules", () => {
  it("are kept in one project, hold in another, and go only with --global", async () => {
    const { ccx, json, attempt, inBlog } = twoProjects();
    const [{ id }] = (await json("rule", "add", RULE)).changes;
    expect(await ccx("rule", "keep", id, "--global")).toMatch(/^kept +global rule/);
    await ccx("forget", "--all", "--yes");
    expect(await json("rule", "list", ...inBlog)).toMatchObject([{ text: RULE, scope: "global" }]);
    expect((await attempt(["forget", "--all", "--global"])).stderr).toContain("and your global rules");
    await ccx("forget", "--all", "--global", "--yes");
    expect(await json("rule", "list", ...inBlog)).toEqual([]);
  });

  it.each([
    ["--global", [RULE]],
    ["--all", [RULE, "Use tabs"]],
  ])("move to another machine with export %s", async (flag, arrived) => {
    const [from, to] = [workbench(), workbench()];
    await from.ccx("rule", "add", RULE, "--scope", "global");
    await from.ccx("rule", "add", "Use tabs");
    const env = { CCX_USER: "lovelace" };
    const stdin = await from.ccx("session", "export", flag);
    expect((await to.attempt(["session", "import", "-"], { stdin, env })).stdout).toContain("1 global rule");
    expect(textsOf(JSON.parse((await to.attempt(["rule", "list", "--json"], { env })).stdout))).toEqual(arrived);
  });

  it.each([
    ["global.db", "Use tabs"],
    ["context.db", RULE],
  ])("and the others are still printed when %s is damaged, and doctor mends it", async (name, left) => {
    const { ccx, attempt, env } = workbench();
    await ccx("rule", "add", RULE, "--scope", "global");
    await ccx("rule", "add", "Use tabs");
    const files = readdirSync(env.CCX_HOME, { recursive: true, encoding: "utf8" });
    for (const file of files.filter((it) => it.includes(name)))
      writeFileSync(join(env.CCX_HOME, file), "x".repeat(5000));
    for (const words of [["brief"], ["rule", "list"]]) {
      const { code, stdout, stderr } = await attempt(words);
      expect([code, stdout.includes(left), stderr]).toEqual([1, true, expect.stringContaining("ccx doctor --fix")]);
    }
    await attempt(["doctor", "--fix"]);
    expect(await ccx("brief")).toContain(left);
  });
});

it.each<Record<string, string>>([{}, { CCX_DATABASE_URL: "~/all.db" }])(
  "recalls from every project: %j",
  async (env) => {
    const { attempt, inBlog } = twoProjects();
    await attempt(["observe", "the kiln fires at 1240 degrees", ...inBlog], { env });
    expect((await attempt(["recall", "kiln", "--all"], { env })).stderr).toContain("--everywhere");
    expect((await attempt(["recall", "kiln", "--everywhere"], { env })).stdout).toMatch(/^\S+ +default +turn 0 .*1240/);
    const { stdout } = await attempt(["call", "recall_everywhere", '{"query": "kiln"}'], { env });
    expect(JSON.parse(stdout).results).toHaveLength(1);
  },
);

it("lists rules by scope and by words, and names their conversation by its goal", async () => {
  const { ccx, json, attempt } = workbench();
  await ccx("goal", "Sell gift cards", "--session", "a1");
  await ccx("rule", "add", "Commit after each step", "--scope", "session");
  await attempt(["rule", "add", "-"], { stdin: `${RULE}\n` });
  expect(textsOf(await json("rule", "list", "COMMIT"))).toHaveLength(2);
  expect(textsOf(await json("rule", "list", "english", "commit"))).toEqual([RULE]);
  expect(textsOf(await json("rule", "list", "--scope", "personal"))).toEqual([RULE]);
  expect(await ccx("rule", "list")).toContain('Session rules are those of a1: "Sell gift cards"');
});

it("continues the last conversation, and not the wrong way round", async () => {
  const { ccx, attempt } = workbench();
  await ccx("goal", "Sell gift cards", "--session", "old");
  await ccx("observe", "Never charge a card twice.", "--session", "old");
  expect(await attempt(["session", "continue", "old"])).toMatchObject({ code: 2 });
  await ccx("observe", "hello again", "--session", "new");
  expect(await ccx("session", "continue")).toMatch(/^Session new takes over:\n.*gift cards.*\n.*twice/);
  expect(await ccx("session", "continue", "old", "--session", "new")).toContain("no goal or rule");
});
