import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { workbench } from "./workbench.js";

const GOAL = "I want to build an online shop for my bakery.";
const transcript = (...texts: string[]) => texts.map((content) => JSON.stringify({ role: "user", content })).join("\n");

describe("observe and brief", () => {
  it("keeps the goal and the latest budget from one run to the next", async () => {
    const { ccx } = workbench();
    await ccx("observe", GOAL);
    await ccx("observe", "Budget is $50,000 and must be completed in 2 months");
    expect(await ccx("observe", "the budget is now $30,000")).toMatch(/replaced +session rule .*\$50,000/);

    const brief = await ccx("brief");
    for (const words of ["online shop", "2 months", "$30,000"]) expect(brief).toContain(words);
    expect(brief).not.toContain("$50,000");
  });

  it("writes to default, and reads the latest active session", async () => {
    const { ccx, json } = workbench();
    expect(await json("observe", GOAL)).toMatchObject({ session: "default", turn: 0 });
    await ccx("observe", "I want to plan a trip to Lisbon.", "--session", "trip");
    expect(await ccx("brief")).toContain("Lisbon");
    expect(await ccx("brief", "--session", "default")).toContain("bakery");
  });

  it("reads a message from stdin, once for one id", async () => {
    const { attempt } = workbench();
    const send = () => attempt(["observe", "--id", "m1"], { stdin: `${GOAL}\n` });
    expect((await send()).stdout).toContain("Recorded turn 0");
    expect((await send()).stdout).toContain("Already recorded as turn 0");
  });

  it("refuses an empty or oversized message, and stores nothing", async () => {
    const { attempt, json } = workbench();
    expect(await attempt(["observe", " "])).toMatchObject({ code: 1, stderr: expect.stringMatching(/empty/i) });
    const oversized = await attempt(["observe"], { stdin: "a ".repeat(600_000) });
    expect(oversized).toMatchObject({ code: 1, stderr: expect.stringContaining("1 MiB") });
    expect(await json("session", "list")).toEqual([]);
  });

  it("points out a mistyped session on stderr", async () => {
    const { attempt, ccx } = workbench();
    await ccx("observe", GOAL, "--session", "bakery");
    const { stdout, stderr } = await attempt(["brief", "--session", "bakrey"]);
    expect(stderr).toContain("Did you mean bakery?");
    expect(stdout).not.toContain("Goal:");
  });

  it("adds nothing on a transcript's second import", async () => {
    const { json, write } = workbench();
    write("chat.jsonl", transcript(GOAL, "Never use inline styles."));
    expect(await json("observe", "--file", "chat.jsonl")).toMatchObject({ added: 2, duplicates: 0 });
    expect(await json("observe", "--file", "chat.jsonl")).toMatchObject({ added: 0, duplicates: 2 });
  });

  it("briefs a transcript within the budget, and stores nothing", async () => {
    const { attempt, env, root } = workbench();
    const stdin = transcript(GOAL, "Never use inline styles.");
    const brief = JSON.parse((await attempt(["brief", "--file", "-", "--budget", "80", "--json"], { stdin })).stdout);
    expect(brief.text).toContain("Never use inline styles");
    expect(brief.tokens).toBeLessThanOrEqual(80);
    expect([env.CCX_HOME, join(root, "context")].filter(existsSync)).toEqual([]);
  });

  it("names a transcript's broken line, and stores none of the rest", async () => {
    const { attempt, json, write } = workbench();
    write("chat.jsonl", `${transcript(GOAL)}\n{"role": "user", "content": oops}\n${transcript("Thanks")}\n`);
    const outcome = await attempt(["observe", "--file", "chat.jsonl"]);
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringMatching(/chat\.jsonl.*2/) });
    expect(await json("session", "list")).toEqual([]);
  });
});

describe("recall", () => {
  it("searches the latest session, or all of them", async () => {
    const { ccx, json } = workbench();
    await ccx("observe", "The staging box listens on port 8443.", "--session", "old");
    await ccx("observe", GOAL, "--session", "new");
    expect(await json("recall", "staging", "port")).toEqual([]);
    expect(await ccx("recall", "staging", "port", "--all")).toMatch(/^old +turn 0 +user +The staging box/);
  });

  it("shows the matching part of a long message, and all of it as JSON", async () => {
    const { ccx, json } = workbench();
    const log = `${"all is well. ".repeat(300)}The disk quota ran out. ${"all is well. ".repeat(300)}`;
    await ccx("observe", log, "--role", "assistant");
    expect(await ccx("recall", "quota")).toMatch(/^.{0,500}disk quota.{0,500}\n$/);
    expect((await json("recall", "quota"))[0].text.length).toBeGreaterThan(7000);
  });
});

describe("rule", () => {
  it("adds a personal rule with a guard, which holds in any session", async () => {
    const { ccx, json } = workbench();
    await ccx("rule", "add", "Leave legacy alone", "--deny-path", "{legacy,old}/**", "--deny-command", "rm -rf");
    const guard = { paths: ["{legacy,old}/**"], commands: ["rm -rf"] };
    expect(await json("rule", "list", "--session", "other")).toMatchObject([{ scope: "personal", guard }]);
    expect(await ccx("rule", "list")).toContain("denies running rm -rf");
  });

  it("finds a rule by its id in a session that is not the latest, and follows its life", async () => {
    const { ccx, json } = workbench();
    const [{ id }] = (await json("rule", "add", "Use tabs", "--scope", "session", "--session", "old")).changes;
    await ccx("observe", GOAL, "--session", "new");
    const inForce = async (session: string) => json("rule", "list", "--session", session);

    await ccx("rule", "withdraw", id);
    expect(await inForce("old")).toEqual([]);
    await ccx("rule", "restore", id);
    await ccx("rule", "replace", id, "Use", "spaces");
    const [next] = await inForce("old");
    expect(await ccx("rule", "why", next.id)).toMatch(/added.*"Use tabs".*withdrawn.*restored.*"Use spaces"/s);

    expect(await inForce("new")).toEqual([]);
    await ccx("rule", "keep", next.id);
    expect(await inForce("new")).toMatchObject([{ text: "Use spaces", scope: "personal" }]);
  });

  it("shares a rule with other users through the project's files", async () => {
    const { attempt, ccx, json } = workbench();
    const [{ id }] = (await json("rule", "add", "Use tabs")).changes;
    const seenByOther = async () => (await attempt(["rule", "list"], { env: { CCX_USER: "bo" } })).stdout;
    expect(await seenByOther()).toBe("");
    await ccx("rule", "share", id);
    expect(await seenByOther()).toMatch(/project.*Use tabs/);
  });

  it("fails for an unknown id", async () => {
    const outcome = await workbench().attempt(["rule", "withdraw", "r404"]);
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining("r404") });
  });
});

describe("forget", () => {
  it("erases a turn, then the session", async () => {
    const { attempt, ccx, json } = workbench();
    await ccx("observe", GOAL);
    await ccx("observe", "My locker is number 4471.");
    expect(await ccx("forget", "--session", "default", "--turn", "1")).toBe("Erased 1 turn.\n");
    expect(await json("recall", "locker")).toEqual([]);
    expect(await ccx("forget", "--session", "default")).toBe("Erased 1 session with 1 turn.\n");
    expect(await attempt(["forget", "--session", "default"])).toMatchObject({ code: 1 });
  });

  it("asks a person at a terminal before it erases everything", async () => {
    const { attempt, ccx, json } = workbench();
    await ccx("observe", GOAL);
    expect(await attempt(["forget", "--all"], { columns: 80, stdin: "\n" })).toMatchObject({ code: 1 });
    expect(await json("session", "list")).toHaveLength(1);
    expect(await attempt(["forget", "--all"], { columns: 80, stdin: "y\n" })).toMatchObject({ code: 0 });
    expect(await json("session", "list")).toEqual([]);
  });
});

describe("call", () => {
  it("runs a tool on JSON from an argument or stdin", async () => {
    const { attempt, ccx } = workbench();
    expect(JSON.parse(await ccx("call", "add_note", '{"content": "one"}'))).toMatchObject({ id: "N001" });
    const piped = await attempt(["call", "add_note", "-"], { stdin: '{"content": "two"}' });
    expect(JSON.parse(piped.stdout)).toMatchObject({ id: "N002" });
  });

  it("lists and describes the tools", async () => {
    const { ccx, json } = workbench();
    expect(await ccx("call", "--list")).toMatch(/^process_user_message +\w/m);
    expect((await json("call", "recall", "--schema")).inputSchema.required).toEqual(["query"]);
  });

  it.each([
    ["{oops", "not valid JSON"],
    ['{"content": 5}', "content"],
  ])("fails for the input %s", async (input, cause) => {
    const outcome = await workbench().attempt(["call", "add_note", input]);
    expect(outcome).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(cause) });
  });
});
