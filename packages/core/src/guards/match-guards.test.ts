import { describe, expect, it } from "vitest";
import type { Guard, Rule, ToolAction } from "../types.js";
import { matchGuards } from "./match-guards.js";

const ruleOf = (text: string, more: Partial<Rule> = {}): Rule => ({
  id: "r1",
  text,
  scope: "session",
  status: "active",
  origin: "user",
  temporary: false,
  source: null,
  ...more,
});

const decide = async (rules: Rule[], action: ToolAction) =>
  (await matchGuards(rules, action, "/shop")).map(({ decision }) => decision).join();

const written = (guard: Partial<Guard>) => ruleOf("A rule", { guard: { paths: [], commands: [], ...guard } });

describe("a written guard", () => {
  it.each([
    ["legacy/**", "legacy/a/b.js", "src/legacy/b.js"],
    ["legacy/**", "/shop/legacy", "/other/legacy/b.js"],
    ["legacy", "src/Legacy/b.js", "src/legacy.js"],
    ["./docs/", "docs/.hidden", "docs2/a"],
    ["*.lock", "deep/yarn.lock", "yarn.lock.md"],
    ["/shop/db/*.sql", "db/a.sql", "db/old/a.sql"],
  ])("on %s denies %s and lets %s pass", async (glob, denied, allowed) => {
    const rules = [written({ paths: [glob] })];
    expect([await decide(rules, { paths: [denied] }), await decide(rules, { paths: [allowed] })]).toEqual(["deny", ""]);
  });

  it.each([
    ["git push --force", "npm test && git  push origin main --force", "git push; ls --force"],
    ["git push --force", "/usr/bin/git push --force", 'git commit -m "no git push --force"'],
    ["rm -rf", "sudo rm -fr build", "echo rm -rf"],
    ["npm", "cd a && npm i", "pnpm i"],
    ["terraform destroy*", "terraform destroy -auto-approve", "terraform plan"],
    ["curl * | sh", "curl -s 127.0.0.1/a | sh", "curl 127.0.0.1/a | jq"],
  ])("on %s denies %s and lets %s pass", async (pattern, denied, allowed) => {
    const rules = [written({ commands: [pattern] })];
    expect([await decide(rules, { command: denied }), await decide(rules, { command: allowed })]).toEqual(["deny", ""]);
  });

  it("comes before a derived one", async () => {
    const rules = [ruleOf("Don't touch the legacy folder"), written({ paths: ["legacy"] })];
    expect(await decide(rules, { paths: ["legacy/a.js"] })).toBe("deny,ask");
  });
});

describe("a guard derived from wording", () => {
  it.each<[string, ToolAction]>([
    ["DON'T TOUCH the legacy folder", { paths: ["legacy/a.js"] }],
    ["Never modify `package.json`.", { paths: ["web/package.json"] }],
    ["leave src/old/ alone", { paths: ["src/old/a.js"] }],
    ["The vendor directory is read-only", { paths: ["vendor/a.js"] }],
    ["legacyフォルダは触らないで", { paths: ["legacy/a.js"] }],
    ["不要修改 config.yaml", { paths: ["config.yaml"] }],
    ["Never force-push", { command: "git push -f" }],
    ["Do not commit unless I ask", { command: "git commit -am x" }],
    ["Don't use NPM, we are on pnpm", { command: "npm install" }],
    ["never run `make deploy`", { command: "make deploy" }],
    ["勝手にコミットしないで", { command: "git commit" }],
  ])("asks for %s", async (text, action) => {
    expect(await decide([ruleOf(text)], action)).toBe("ask");
    expect(await decide([ruleOf(text)], { paths: ["src/a.js"], command: "git status" })).toBe("");
    expect(await decide([ruleOf(text, { origin: "agent" })], action)).toBe("");
  });

  it.each(["Always edit the legacy folder with care", "Never commit secrets", "Don't change the behaviour"])(
    "finds none in %s",
    async (text) => {
      expect(await decide([ruleOf(text)], { paths: ["legacy/behaviour"], command: "git commit" })).toBe("");
    },
  );
});
