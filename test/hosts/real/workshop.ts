import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { installCcx } from "../built-ccx.js";
import { createSandbox } from "../sandbox.js";
import { canRunHosts, type RealHost, runIsolated } from "./real-hosts.js";
import type { Step } from "./stand-in-model.js";

export const hostsMissing = !canRunHosts && !process.env.CI;
if (hostsMissing) console.warn("Skipping the real hosts. They need Linux with `unshare -rn`, and .ci/install-hosts.");

/** CI has time for one scenario in each host. `ALL_HOST_TESTS=1` adds the rest. */
export const skipLong = hostsMissing || !process.env.ALL_HOST_TESTS;
export const LONG = { timeout: 900_000 };

/** A project and a home folder in which these hosts and the built `ccx` can run. CC is not yet set up. */
export function createWorkshop(...hosts: RealHost[]) {
  const box = createSandbox();
  installCcx(box);
  for (const host of hosts) {
    for (const [path, content] of Object.entries(host.homeFiles(box.root))) box.write(`../home/${path}`, content);
  }
  // Not the default, so the server finds the hooks' database only if the variable reaches it.
  box.env.CCX_HOME = box.folder("../state");
  const ccx = (...args: string[]) =>
    execFileSync("ccx", args, { cwd: box.root, env: box.env, encoding: "utf8", stdio: "pipe" });

  /** Runs a host's program, with the stand-in model playing `steps`. */
  function run(host: RealHost, args: string[], steps: Step[] = [], cwd = box.root) {
    const env = { ...box.env, ...host.env };
    const result = runIsolated({ command: [...host.program, ...args], cwd, env, steps });
    expect(result.code, result.output).toBe(steps.some(({ kill }) => kill) ? null : 0);
    return result;
  }

  /** A new conversation. Each call is one prompt, and returns what the model was sent. */
  function chat(host: RealHost) {
    let prompts = 0;
    return (prompt: string, steps: Step[] = [], flags: string[] = []) =>
      run(host, [...host.args(prompt, prompts++ > 0), ...flags], steps).requests;
  }

  /** The turns of a session, by default the latest, as "role: text". */
  function turns(session: string = JSON.parse(ccx("session", "list", "--json"))[0].id): string[] {
    const exported: { turns: { role: string; text: string }[] } = JSON.parse(ccx("session", "export", session));
    return exported.turns.map(({ role, text }) => `${role}: ${text}`);
  }

  return { box, ccx, run, chat, turns };
}

export const BRIEF_OPENING = "Context kept for session";

/** The newest brief in a request. */
export function briefIn(request = ""): string {
  const start = request.lastIndexOf(BRIEF_OPENING);
  return start < 0 ? "" : (/^(?:[^"\\]|\\.)*/.exec(request.slice(start))?.[0] ?? "");
}
