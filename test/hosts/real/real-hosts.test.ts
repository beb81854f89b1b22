// The hosts' own programs, with a stand-in for the model. The assertions are on what the model was sent.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { importTranscript, pastLogs, readTranscript } from "@cc/hosts/transcripts";
import { describe, expect, it } from "vitest";
import { GOAL, inSession, RULE } from "../drive-hook.js";
import { claude, codex, copilot, opencode, patchFor, qwen, REAL_HOSTS, type RealHost } from "./real-hosts.js";
import { SUMMARY } from "./stand-in-model.js";
import { BRIEF_OPENING, briefIn, createWorkshop, hostsMissing, LONG, skipLong } from "./workshop.js";

function setUp(host: RealHost) {
  const shop = createWorkshop(host);
  shop.ccx("init", "--host", host.name);
  return { ...shop, say: shop.chat(host) };
}

it.skipIf(hostsMissing)("a rule said in one host reaches all the others, and a guard holds in each", LONG, () => {
  const { box, ccx, chat, turns } = createWorkshop(...REAL_HOSTS);
  ccx("init", "--host", REAL_HOSTS.map(({ name }) => name).join());
  ccx("rule", "add", "Legacy is frozen", "--scope", "project", "--deny-path", "legacy/**");
  const libraries = ["lodash", "jquery", "moment", "axios", "bootstrap", "webpack"];
  const rules = libraries.map((library) => `Remember this for all future sessions: never use ${library}`);

  for (const [n, host] of REAL_HOSTS.entries()) {
    const requests = chat(host)(`${rules[n]}.`, [host.write(join(box.root, "legacy/a.js"))]);
    for (const rule of rules.slice(0, n)) expect(briefIn(requests[0]), host.name).toContain(rule);
    expect(requests[0]?.split(BRIEF_OPENING), host.name).toHaveLength(2);
    expect(/CC stopped this call.{0,200}Legacy is frozen/.test(requests[1] ?? ""), host.name).toBe(true);
    expect(turns(), host.name).toEqual([`user: ${rules[n]}.`, "assistant: Done."]);
  }
  expect(existsSync(join(box.root, "legacy"))).toBe(false);
  const brief = briefIn(chat(claude)("What is next?")[0]);
  for (const rule of rules) expect(brief).toContain(rule);
  expect(ccx("doctor")).toContain("All is well.");
});

describe.skipIf(skipLong).each(REAL_HOSTS)("the real $name", LONG, (host) => {
  it("holds a rule through a resume and a compaction, and drops it once it is withdrawn", async () => {
    const { box, ccx, say, turns } = setUp(host);
    const prompts = [
      `${GOAL} ${RULE}.`,
      "Carry on.",
      "Scratch that rule about default exports, they are fine now.",
      "What is next?",
    ] as const;
    say(prompts[0]);

    // The long outputs give the compaction something to drop.
    const work = [1, 2, 3].map(() => host.shell("seq 1 900"));
    const requests = say(prompts[1], [...work, { ...host.shell("echo full"), full: true }, host.shell("echo next")]);
    expect(briefIn(requests[0])).toContain(RULE);
    const compacted = requests.at(-1) ?? "";
    expect(compacted.includes(SUMMARY.slice(16, -17))).toBe(true);
    const atOnce = [claude, codex, qwen, opencode].includes(host);
    expect(briefIn(atOnce ? requests.at(-2) : compacted.slice(compacted.indexOf("echo next")))).toContain(RULE);

    say(prompts[2]);
    const brief = briefIn(say(prompts[3])[0]);
    expect(brief).toContain("checkout page");
    expect(brief).not.toContain(RULE);
    expect(ccx("doctor")).toContain("All is well.");
    const recorded = turns();
    expect(recorded).toEqual(prompts.flatMap((prompt) => [`user: ${prompt}`, "assistant: Done."]));

    const [log] = await pastLogs(box.root, box.world);
    if (log?.host !== host.name) throw new Error("Its log was not found.");
    const logged: string[] = [];
    for await (const { role, text } of readTranscript(log.open())) logged.push(`${role}: ${text}`);
    expect(logged).toEqual(recorded);
    expect(await inSession(box, log.session, (session) => importTranscript(session, log.open()))).toMatchObject({
      added: 0,
    });
  });

  it("applies both kinds of guard, serves the tools from the same database, and briefs a subagent", () => {
    const { box, ccx, say } = setUp(host);
    ccx("rule", "add", "Legacy is frozen", "--scope", "project", "--deny-path", "legacy/**");
    const steps = [host.shell("mkdir -p legacy && touch legacy/a.js"), host.mcp("recall", { query: "exports" })];
    ccx("rule", "add", "Never edit the vendor/ folder");
    const requests = say(`${GOAL} ${RULE}.`, [...steps, host.shell("touch vendor/a.js"), ...host.subagent]);

    expect(existsSync(join(box.root, "legacy"))).toBe(false);
    expect(/CC stopped this call.{0,200}Legacy is frozen/.test(requests[1] ?? "")).toBe(true);
    expect(new RegExp(`results.{0,400}${RULE}`).test(requests[2] ?? ""), requests[2]?.slice(-600)).toBe(true);
    expect(/may (?:break|have broken) rule.{0,40}vendor/.test(requests[3] ?? "")).toBe(true);
    const ofSubagent = requests.findLast(
      (request) => !request.includes("touch legacy") && request.includes("Survey the code."),
    );
    expect(briefIn(ofSubagent)).toContain(RULE);
  });

  it("works from the user's settings alone, and handles each event once beside the project's", () => {
    const { box, ccx, chat, turns } = createWorkshop(host);
    ccx("init", "--global", "--host", host.name);
    ccx("rule", "add", "Legacy is frozen", "--deny-path", "legacy/**");
    // Four hosts do not tell the server which conversation calls, and here two are recent.
    const search = host.mcp("recall", { query: "exports", sessions: "all" });
    const steps = () => [host.write(join(box.root, "legacy/a.js")), search];
    const converse = () => {
      const requests = chat(host)(`${RULE}.`, steps());
      expect(requests[0]?.split(BRIEF_OPENING)).toHaveLength(2);
      expect(existsSync(join(box.root, "legacy"))).toBe(false);
      expect(new RegExp(`results.{0,400}${RULE}`).test(requests[2] ?? ""), requests[2]?.slice(-600)).toBe(true);
      expect(turns()).toEqual([`user: ${RULE}.`, "assistant: Done."]);
    };
    converse();
    expect(box.files()).toEqual({});
    ccx("init", "--host", host.name);
    converse();
  });
});

describe.skipIf(skipLong)("in one real host only", LONG, () => {
  it("a fork in Claude Code has its parent's rules, and not those of a conversation beside it", async () => {
    const { box, ccx, say, turns } = setUp(claude);
    say(`${GOAL} ${RULE}.`);
    ccx("observe", "--session", "beside", "Never use semicolons.");
    const steps = [1, 2].map(() => claude.shell("sleep 1"));
    expect(briefIn(say("Try it another way.", steps, ["--fork-session"]).at(-1))).toContain(RULE);
    const fork = (await pastLogs(box.root, box.world)).at(-1)?.session;
    expect(turns(fork)).toEqual([
      `user: ${GOAL} ${RULE}.`,
      "assistant: Done.",
      "user: Try it another way.",
      "assistant: Done.",
    ]);
  });

  it("going back in Claude Code undoes the abandoned branch, and /goal sets the goal", async () => {
    const { box, ccx, run, say, turns } = setUp(claude);
    say(GOAL);
    say(`${RULE}.`);
    const [log] = await pastLogs(box.root, box.world);
    const lines = readFileSync(String(log?.open()), "utf8").trim().split("\n");
    const { uuid } = lines.map((line) => JSON.parse(line)).find(({ type }) => type === "assistant");
    run(
      claude,
      [...claude.args("Use a wizard.", false), "--resume", String(log?.session), "--resume-session-at", uuid],
      [claude.shell("sleep 1")],
    );
    expect(turns()).toEqual([`user: ${GOAL}`, "assistant: Done.", "user: Use a wizard.", "assistant: Done."]);
    say("/goal every test passes");
    expect(ccx("brief")).toMatch(/Goal: "every test passes"/);
    expect(ccx("brief")).not.toContain(RULE);
  });

  it("a patch in Copilot CLI meets the guards", () => {
    const { box, ccx, run } = setUp(copilot);
    ccx("rule", "add", "Legacy is frozen", "--scope", "project", "--deny-path", "legacy/**");
    const env = { ...copilot.env, COPILOT_MODEL: "gpt-5.4", COPILOT_PROVIDER_WIRE_API: "responses" };
    const steps = ["legacy/a.js", "fresh/a.js"].map((path) => ({
      tool: { name: "apply_patch", input: patchFor(path) },
    }));
    run({ ...copilot, env }, copilot.args(GOAL, false), steps);
    expect(["legacy", "fresh"].map((folder) => existsSync(join(box.root, folder)))).toEqual([false, true]);
  });
});
