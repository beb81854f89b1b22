// The hosts' own programs, with a stand-in for the model. Every assertion is on what the model was sent.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { installCcx } from "../built-ccx.js";
import { GOAL, RULE } from "../drive-hook.js";
import { createSandbox } from "../sandbox.js";
import { canRunHosts, claude, codex, gemini, type RealHost, runIsolated } from "./real-hosts.js";
import { type Step, SUMMARY } from "./stand-in-model.js";

const missing = !canRunHosts && !process.env.CI;
if (missing) console.warn("Skipping the real hosts. They need Linux with `unshare -rn`, and .ci/install-hosts.");

function setUp(host: RealHost) {
  const box = createSandbox();
  installCcx(box);
  for (const [path, content] of Object.entries(host.homeFiles(box.root))) box.write(`../home/${path}`, content);
  // Not the default, so the server finds the hooks' database only if the variable reaches it.
  const env = { ...box.env, ...host.env, CCX_HOME: box.folder("../state") };
  const ccx = (...args: string[]) => execFileSync("ccx", args, { cwd: box.root, env, encoding: "utf8", stdio: "pipe" });
  ccx("init", "--host", host.name);

  let continues = false;
  const say = (prompt: string, steps: Step[] = [], flags: string[] = []) => {
    const command = [...host.command(prompt, continues), ...flags];
    const { code, output, requests } = runIsolated({ command, cwd: box.root, env, steps });
    expect(code, output).toBe(0);
    continues = true;
    return requests;
  };
  return { box, ccx, say };
}

/** The newest brief in a request. */
function briefIn(request = ""): string {
  const start = request.lastIndexOf("Context kept for session");
  return start < 0 ? "" : (/^(?:[^"\\]|\\.)*/.exec(request.slice(start))?.[0] ?? "");
}

describe.skipIf(missing).each([codex, gemini, claude])("the real $name", { timeout: 900_000 }, (host) => {
  it("holds a rule through a resume and a compaction, and drops it once it is withdrawn", () => {
    const { box, ccx, say } = setUp(host);
    say(`${GOAL} ${RULE}.`);

    // The long outputs give the compaction something to drop.
    const work = [1, 2, 3].map(() => host.shell("seq 1 500"));
    const requests = say("Carry on.", [...work, { ...host.shell("echo full"), full: true }, host.shell("echo next")]);
    expect(briefIn(requests[0])).toContain(RULE);
    const compacted = requests.at(-1) ?? "";
    expect(compacted.includes(SUMMARY)).toBe(true);
    expect(briefIn(compacted.slice(host === gemini ? compacted.indexOf("echo next") : 0))).toContain(RULE);

    say("Scratch that rule about default exports, they are fine now.");
    const brief = briefIn(say("What is next?")[0]);
    expect(brief).toContain("checkout page");
    expect(brief).not.toContain(RULE);
    expect(ccx("doctor")).toContain("All is well.");

    const [log = ""] = Object.keys(box.files(box.home)).filter((path) =>
      /(?:rollout|chats|projects).*\.jsonl$/.test(path),
    );
    ccx("observe", "--session", "imported", "--file", join(box.home, log));
    const { turns } = JSON.parse(ccx("session", "export", "imported"));
    const prompts = turns.filter(({ role }: { role: string }) => role === "user");
    expect(prompts.map(({ text }: { text: string }) => text.slice(0, 5))).toEqual(["Add a", "Carry", "Scrat", "What "]);
  });

  it("applies both kinds of guard, serves the tools from the same database, and briefs a subagent", () => {
    const { box, ccx, say } = setUp(host);
    ccx("rule", "add", "Legacy is frozen", "--scope", "project", "--deny-path", "legacy/**");
    const steps = [host.shell("mkdir -p legacy && touch legacy/a.js"), host.mcp("recall", { query: "exports" })];
    ccx("rule", "add", "Never edit the vendor/ folder");
    const requests = say(`${GOAL} ${RULE}.`, [...steps, host.shell("touch vendor/a.js"), ...host.subagent]);

    expect(existsSync(join(box.root, "legacy"))).toBe(false);
    expect(/CC stopped this call.{0,200}Legacy is frozen/.test(requests[1] ?? "")).toBe(true);
    expect(new RegExp(`results.{0,400}${RULE}`).test(requests[2] ?? "")).toBe(true);
    expect(/may (?:break|have broken) rule.{0,40}vendor/.test(requests[3] ?? "")).toBe(true);
    const ofSubagent = requests.find(
      (request) => !request.includes("touch legacy") && request.includes("Survey the code."),
    );
    expect(briefIn(ofSubagent)).toContain(RULE);
  });
});

it.skipIf(missing)("the real claude keeps a rule in a fork", { timeout: 900_000 }, () => {
  const { say } = setUp(claude);
  say(`${GOAL} ${RULE}.`);
  expect(briefIn(say("Try it another way.", [], ["--fork-session"])[0])).toContain(RULE);
});
