import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { doctor, formatDoctor } from "@cc/hosts/doctor";
import { formatInit, type InitOptions, init } from "@cc/hosts/setup";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, it, onTestFinished } from "vitest";
import { CCX } from "./built-ccx.js";
import { contextOf, conversation, decisionOf, GOAL, LASTING_RULE, RULE } from "./drive-hook.js";
import { createSandbox, type Sandbox } from "./sandbox.js";

const hosts = ["claude", "codex", "gemini", "copilot", "qwen", "opencode", "cursor", "vscode"];
const run = ({ world, self }: Sandbox, options: Partial<InitOptions>) =>
  init({ world: { ...world, platform: "linux" }, self, ...options });
const diagnosis = async ({ world, self }: Sandbox) => formatDoctor(await doctor({ world, self }));

/** The server as the user's settings start it. A call gives the reply's text. */
async function globalServer(box: Sandbox) {
  const client = new Client({ name: "test", version: "1" });
  const args = [CCX, "mcp", "--tools", "compact", "--global"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: box.root, env: box.env }));
  onTestFinished(() => client.close());
  return async (name: string, input = {}) =>
    JSON.stringify((await client.callTool({ name, arguments: input })).content);
}

describe("ccx init --global", () => {
  it("writes each host's user settings, privately, and nothing in the project", async () => {
    const box = createSandbox();
    const planned = await run(box, { hosts, global: true, dryRun: true });
    expect(box.files(box.home)).toEqual({});
    expect((await run(box, { hosts, global: true })).changes).toEqual(planned.changes);
    expect(Object.keys(box.files(box.home)).sort()).toEqual([
      ".claude.json",
      ".claude/settings.json",
      ".codex/config.toml",
      ".codex/hooks.json",
      ".config/Code/User/mcp.json",
      ".config/opencode/opencode.json",
      ".config/opencode/plugins/cc.js",
      ".copilot/hooks/cc-copilot.json",
      ".copilot/hooks/cc.json",
      ".copilot/mcp-config.json",
      ".cursor/hooks.json",
      ".cursor/mcp.json",
      ".gemini/settings.json",
      ".qwen/settings.json",
    ]);
    expect(statSync(join(box.home, ".claude.json")).mode & 0o777).toBe(0o600);
    expect([box.files(), box.read(".git/config").includes("ccx")]).toEqual([{}, false]);
    expect((await run(box, { hosts, global: true })).changes).toEqual([]);
  });

  it("finds the user's hosts, not the project's, and --remove gives back the same bytes", async () => {
    const box = createSandbox();
    box.write(".cursorrules", "");
    box.write("../home/.claude.json", '{\n  "numStartups": 4,\n  "projects": {}\n}\n');
    box.write("../home/.codex/config.toml", '# Mine\nmodel = "big"\n');
    const files = box.files(box.home);
    expect((await run(box, { global: true })).hosts).toEqual(["claude", "codex"]);
    expect(await diagnosis(box)).toMatch(/ok +Codex +The server and the hooks are registered for all projects/);
    await run(box, { global: true, remove: true });
    expect(box.files(box.home)).toEqual(files);
  });

  it("follows a host's own variable for its folder", async () => {
    const box = createSandbox();
    box.env.CODEX_HOME = box.folder("../codex");
    await run(box, { hosts: ["codex"], global: true });
    expect(Object.keys(box.files(box.env.CODEX_HOME)).sort()).toEqual(["config.toml", "hooks.json"]);
  });

  it("handles each event once beside a project's set-up and a plugin, also when they run at once", async () => {
    const chat = conversation(createSandbox(), "claude");
    const byAll = (payload: object) =>
      Promise.all(["project", "global", "plugin"].map((via) => chat.deliver(payload, "claude", via)));
    for (const prompt of [`${RULE}.`, "Go on", "Go on"]) await byAll(chat.payload("UserPromptSubmit", { prompt }));
    expect(await chat.turns()).toEqual([`${RULE}.`, "Go on", "Go on"]);
    const briefs = await byAll(chat.payload("SessionStart", { source: "compact" }));
    expect(briefs.map(contextOf).filter(Boolean)).toEqual([expect.stringContaining(RULE)]);

    await chat.remember({ action: "add", text: "Legacy is frozen", guard: { paths: ["legacy/**"] } });
    const edit = chat.payload("PreToolUse", { tool_name: "Edit", tool_input: { file_path: "legacy/a.js" } });
    for (const _ of [1, 2]) expect((await byAll(edit)).map(decisionOf).filter(Boolean)).toEqual(["deny"]);
  });

  it.each([true, false])("writes nothing into a folder that never asked (git: %s), until it does", async (git) => {
    const box = createSandbox({ git });
    const chat = conversation(box, "claude");
    await chat.start();
    for (const prompt of [GOAL, LASTING_RULE]) await chat.say(prompt);
    await chat.write("a.js");
    await chat.send("Stop", { last_assistant_message: "Done." });
    const call = await globalServer(box);
    expect(await call("get_brief")).toContain("lodash");
    await call("remember", { action: "done", text: "The page is in" });
    await call("list_tasks");
    await call("claim_task");
    const ops = [{ op: "note.add", content: "A note" }];
    expect(await call("commit_updates", { ops })).toContain("ccx init");
    await chat.send("SessionEnd", { reason: "exit" });
    expect([box.files(), existsSync(join(box.root, "context"))]).toEqual([{}, false]);

    await run(box, { hosts: ["claude"] });
    await call("commit_updates", { ops });
    expect(box.read("context/context.yaml")).toContain("A note");
  });
});

describe("ccx init --leave-out", () => {
  it("turns the hooks and the server off, below the folder and in its worktrees, and leaves no trace", async () => {
    const box = createSandbox();
    box.git("commit", "--allow-empty", "-m", "Start");
    box.git("worktree", "add", "../second");
    expect(formatInit(await run(box, { leaveOut: true }))).toContain("does nothing");
    const chat = conversation(box, "claude");
    for (const cwd of [box.root, box.folder("src"), box.folder("../second")]) {
      expect(await chat.say(LASTING_RULE, { cwd })).toEqual({});
    }
    expect(await (await globalServer(box))("get_brief")).toContain("left this project out");
    expect(Object.keys(box.files(box.home))).toEqual([".local/state/ccx/left-out.txt"]);
    expect([box.files(), existsSync(join(box.root, ".git/ccx-id"))]).toEqual([{}, false]);
    expect(await diagnosis(box)).toContain("is left out");
    expect(await chat.say(LASTING_RULE, { cwd: box.folder("../shop2") })).toHaveProperty("systemMessage");
  });

  it.each([{ leaveOut: true, remove: true }, { hosts: ["claude"] }])("is taken back by %j", async (options) => {
    const box = createSandbox();
    await run(box, { leaveOut: true });
    await run(box, options);
    const chat = conversation(box, "claude");
    await chat.say(GOAL);
    expect(await chat.turns()).toEqual([GOAL]);
  });
});
