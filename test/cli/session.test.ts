import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { workbench } from "./workbench.js";

const PERSISTENCE = fileURLToPath(new URL("../../../shared/fixtures/cc-mcp/persistence", import.meta.url));

function ccMcpSession(goal: string, rule: string): string {
  const item = (content: string, label: string) => ({
    content,
    keywords: [],
    timestamp: "2026-03-01T09:00:00.000000",
    intent_labels: [label],
  });
  return JSON.stringify({
    core_context: item(goal, "PROBLEM_DEFINITION"),
    evolving_context: [item(rule, "CONSTRAINT_ADDITION")],
    turn_context: [],
  });
}

async function withSession() {
  const bench = workbench();
  await bench.ccx("observe", "I want to build a shop. Never use inline styles.", "--session", "shop");
  return bench;
}

describe("session", () => {
  it("lists sessions with their goal, and an ended one only on request", async () => {
    const { ccx } = await withSession();
    expect(await ccx("session", "list")).toMatch(/^shop +1 +\w+ ago +I want to build a shop/m);
    await ccx("session", "end", "shop");
    expect(await ccx("session", "list")).toBe("");
    expect(await ccx("session", "list", "--all")).toMatch(/^shop .* ended /m);
  });

  it.each(["export", "end"])("cannot %s an unknown session", async (verb) => {
    const outcome = await workbench().attempt(["session", verb, "nowhere"]);
    expect(outcome).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("nowhere") });
  });

  it("moves a session through a pipe, under its own id or another", async () => {
    const from = await withSession();
    const stdin = await from.ccx("session", "export");
    const to = workbench();
    await to.attempt(["session", "import", "-"], { stdin });
    expect(await to.json("session", "export", "shop")).toEqual({ ...JSON.parse(stdin), updatedAt: expect.any(String) });
    await to.attempt(["session", "import", "-", "--session", "copy"], { stdin });
    expect(await to.ccx("brief", "--session", "copy")).toContain("Never use inline styles");
  });

  it("imports an export that PowerShell saved as UTF-16", async () => {
    const { ccx, write } = await withSession();
    write("shop.json", Buffer.from(`\ufeff${await ccx("session", "export")}`, "utf16le"));
    expect(await ccx("session", "import", "shop.json")).toBe("Imported 1 turn into session shop.\n");
  });

  it("moves a whole project to another database and user name", async () => {
    const { attempt, ccx, root } = await withSession();
    await ccx("rule", "add", "Answer in French");
    await ccx("task", "add", "Cart");
    await ccx("task", "claim", "--agent", "api");
    expect(await ccx("session", "export", "--all", "--output", "all.json")).toBe("");
    expect(statSync(join(root, "all.json")).mode & 0o077).toBe(0);

    const there = (...words: string[]) => attempt(words, { env: { CCX_DATABASE_URL: "other.db", CCX_USER: "ada.l" } });
    expect(await there("session", "import", "all.json")).toMatchObject({ code: 0 });
    const lines = (brief: string) => new Set(brief.split("\n"));
    expect(lines((await there("brief", "--session", "shop")).stdout)).toEqual(lines(await ccx("brief")));
    expect((await there("rule", "list", "--session", "new")).stdout).toContain("Answer in French");
    expect((await there("task", "list")).stdout).toMatch(/T001 +\w+ +api/);
  });

  it("moves other users' sessions only on request, and keeps them theirs", async () => {
    const { attempt, ccx } = await withSession();
    await attempt(["observe", "I want to plan a party."], { env: { CCX_USER: "bo" } });
    expect(await ccx("session", "export", "--all")).not.toContain("party");

    const stdin = await ccx("session", "export", "--all-users");
    const to = workbench();
    expect(await to.attempt(["session", "import", "-"], { stdin })).toMatchObject({ code: 2 });
    expect(await to.attempt(["session", "import", "-", "--all-users"], { stdin })).toMatchObject({ code: 0 });
    expect(await to.json("session", "list")).toMatchObject([{ id: "shop" }]);
    expect((await to.attempt(["brief"], { env: { CCX_USER: "bo" } })).stdout).toContain("party");
  });

  it.each([
    ["{broken", "not valid JSON"],
    ['{"name": "some other file"}', "Cannot import shop.json"],
  ])("leaves the session alone when the file holds %s", async (content, cause) => {
    const { attempt, ccx, write } = await withSession();
    const before = await ccx("session", "export");
    write("shop.json", content);
    const outcome = await attempt(["session", "import", "shop.json"]);
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
    expect(await ccx("session", "export")).toBe(before);
  });
});

describe("CC-MCP's persistence folder", () => {
  it("becomes one session for each file", async () => {
    const { ccx, write } = workbench();
    write("old/a.json", ccMcpSession("I want to build a kiosk.", "It must work offline."));
    write("old/b.json", ccMcpSession("I want to plan a party.", "The budget is 300 euros."));
    write("old/keyword_corpus.json", JSON.stringify({ document_corpus: ["I want to build a kiosk."] }));
    expect(await ccx("session", "import", "old")).toContain("2 sessions");
    expect(await ccx("brief", "--session", "a")).toMatch(/kiosk.*must work offline/s);
  });

  it("is not imported in part when one file is bad", async () => {
    const { attempt, json, write } = workbench();
    write("old/a.json", ccMcpSession("I want to build a kiosk.", "It must work offline."));
    write("old/b.json", '{"evolving_context": 7}');
    const outcome = await attempt(["session", "import", "old"]);
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining("b.json") });
    expect(await json("session", "list")).toEqual([]);
  });

  it("imports as the original wrote it", async ({ skip }) => {
    skip(!existsSync(PERSISTENCE), "The original's files are not on this machine.");
    const { ccx, json } = workbench();
    const { ids } = await json("session", "import", PERSISTENCE);
    expect(ids).toHaveLength(2);
    for (const id of ids) expect(await ccx("brief", "--session", id)).toMatch(/Goal: .*Rules in force/s);
  });
});
