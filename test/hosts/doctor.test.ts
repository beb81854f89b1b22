import { chmodSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { doctor, formatDoctor } from "@cc/hosts/doctor";
import { init } from "@cc/hosts/setup";
import { resolveSettings } from "@cc/settings";
import { describe, expect, it, onTestFinished } from "vitest";
import { conversation, GOAL, HOSTS } from "./drive-hook.js";
import { createSandbox, type Sandbox } from "./sandbox.js";

async function setUp(hosts: readonly string[] = ["claude"]) {
  const box = createSandbox();
  box.write("../bin/ccx", "", 0o755);
  await init({ world: box.world, self: box.self, hosts });
  await conversation(box, "claude").say(GOAL);
  return box;
}

const examine = ({ world, self }: Sandbox, options = {}) => doctor({ world, self, ...options });

/** The lines that are not "ok". */
async function complaints(box: Sandbox, options = {}): Promise<string> {
  const { ok, checks } = await examine(box, options);
  return formatDoctor({ ok, checks: checks.filter(({ status }) => status !== "ok") });
}

describe("ccx doctor", () => {
  it("finds a working set-up well, and says when each hook fired", async () => {
    const report = await examine(await setUp());
    expect(formatDoctor(report)).toMatch(
      /Last fired: UserPromptSubmit \d+ (s|min) ago\. Not yet: SessionStart.*All is well\.$/s,
    );
  });

  it("writes nothing in a new project", async () => {
    const box = createSandbox();
    expect(await complaints(box)).toContain("ccx init");
    expect([box.files(), box.files(box.home)]).toEqual([{}, {}]);
  });

  it.each<[string, (box: Sandbox) => unknown, RegExp]>([
    ["ccx is not on the PATH", (box) => rmSync(join(box.root, "../bin/ccx")), /not on the PATH.*npm install/s],
    ["a config is broken", (box) => box.write(".mcp.json", "{"), /\.mcp\.json: line 1/],
    [
      "hooks are off",
      (box) => box.write(".claude/settings.local.json", '{"disableAllHooks": true}'),
      /disableAllHooks/,
    ],
    ["a task is broken", (box) => box.write("context/tasks/T001.yaml", "a: [\n"), /T001\.yaml:\d/],
    ["a variable is wrong", (box) => Object.assign(box.env, { CCONTEXT_ROOT: "/no/such" }), /CCONTEXT_ROOT/],
    [
      "the database is damaged",
      (box) => writeFileSync(resolveSettings(box.world).options.database, "x".repeat(5000)),
      /fail +Database .*context\.db/,
    ],
    [
      "the server would open another database",
      (box) =>
        box.write(".mcp.json", box.read(".mcp.json").replace('"command"', '"env": {"CCX_HOME": "~/other"}, "command"')),
      /hooks use .*but the server uses .*other/,
    ],
  ])("fails when %s", async (_, spoil, message) => {
    const box = await setUp();
    spoil(box);
    expect([(await examine(box)).ok, await complaints(box)]).toEqual([false, expect.stringMatching(message)]);
  });

  it("fails on an old Node", async () => {
    expect(await complaints(await setUp(), { nodeVersion: "20.9.0" })).toContain("Install Node 20.19");
  });

  it("sees that init's entries carry the variables to every server, and that Codex's would not without them", async () => {
    const box = await setUp(HOSTS);
    Object.assign(box.env, { CCX_HOME: join(box.home, "state"), CCX_USER: "ada" });
    expect((await examine(box)).ok).toBe(true);
    box.write(".codex/config.toml", box.read(".codex/config.toml").replace('"CCX_USER",', ""));
    expect(await complaints(box)).toMatch(/fail +Codex +The hooks use .*user ada/);
  });

  it("warns while Codex does not trust the project", async () => {
    const box = await setUp(["codex"]);
    expect(await complaints(box)).toMatch(/Codex +This project is not trusted/);
    box.write("../home/.codex/config.toml", `[projects."${box.root}"]\ntrust_level = "trusted"\n`);
    expect(await complaints(box)).toMatch(/Codex +No hook has fired yet.*\/hooks/s);
  });

  it("tries the classifier and the embeddings", async () => {
    const server = createServer((_, response) => response.writeHead(401).end("{}"));
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const box = await setUp();
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/chat/completions`;
    Object.assign(box.env, { CLASSIFIER_API_URL: url, CLASSIFIER_MODEL: "m", CLASSIFIER_API_KEY: "very-secret" });
    Object.assign(box.env, { CCX_EMBEDDINGS_URL: url, CCX_EMBEDDINGS_MODEL: "m", CCX_EMBEDDINGS_KEY: "very-secret" });
    const text = await complaints(box);
    expect(text).toMatch(/fail +Classifier .*401/);
    expect(text).toMatch(/fail +Embeddings .*401/);
    expect(text).not.toContain("very-secret");
  });

  it("mends what it can with --fix", async () => {
    const box = await setUp();
    const { database } = resolveSettings(box.world).options;
    chmodSync(database, 0o644);
    rmSync(join(box.root, ".claude"), { recursive: true });
    box.git("config", "--unset", "merge.ccx.driver");
    box.write(
      "context/context.yaml",
      "notes:\n  - id: N1\n    content: a\n    ttl: 5\n  - id: N1\n    content: b\n    ttl: 5\n",
    );
    await conversation(box, "claude").deliver([]);

    const { checks } = await examine(box, { fix: true });
    const fixed = checks.filter(({ status }) => status === "fixed").map(({ area }) => area);
    expect(fixed).toEqual(["Database", "Plan", "Git", "Claude Code", "Hooks"]);
    expect(await complaints(box)).toMatch(/All is well/);
    expect(statSync(database).mode & 0o777).toBe(0o600);
  });
});
