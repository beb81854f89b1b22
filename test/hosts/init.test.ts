import { spawnSync } from "node:child_process";
import { lstatSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { formatInit, type InitOptions, init } from "@cc/hosts/setup";
import { describe, expect, it } from "vitest";
import { HOSTS } from "./drive-hook.js";
import { createSandbox, type Sandbox } from "./sandbox.js";

const run = ({ world, self }: Sandbox, options: Partial<InitOptions> = {}) =>
  init({ world, self, hosts: HOSTS, ...options });

const OWN_FILES = {
  ".claude/settings.json":
    '{\n  "hooks": {\n    "Stop": [{ "hooks": [{ "type": "command", "command": "say done" }] }]\n  }\n}\n',
  ".mcp.json": '\uFEFF{\r\n\t"mcpServers": {\r\n\t\t"db": { "command": "db-mcp" }\r\n\t}\r\n}\r\n',
  ".codex/config.toml": '# Ours\nmodel = "big" # for now\n',
  ".gemini/settings.json": '{\n  // Easy on the eyes\n  "theme": "dark" // at night\n}\n',
  ".vscode/mcp.json": Buffer.from('\uFEFF{\n  "inputs": [],\n}\n', "utf16le"),
  "context/.gitignore": "scratch/\n",
};

describe("ccx init", () => {
  it("writes each host's files", async () => {
    const box = createSandbox();
    await run(box);
    expect(box.files()).toMatchSnapshot();
    expect(box.git("check-ignore", "context/presence.yaml")).toContain("presence.yaml");
    expect(box.git("check-attr", "merge", "context/context.yaml")).toContain("merge: ccx");
  });

  it("sets up the hosts that are in use, and says what is left to do", async () => {
    const box = createSandbox();
    box.write("CLAUDE.md", "");
    box.folder("../home/.codex");
    box.write("../bin/gemini", "", 0o755);
    const report = await run(box, { hosts: [] });
    expect(report.hosts).toEqual(["claude", "codex", "gemini"]);
    expect(formatInit(report)).toMatch(/created +\.mcp\.json.*Put ccx on the PATH.*Codex: .*\/hooks/s);
  });

  it("changes nothing the second time, or in a dry run", async () => {
    const box = createSandbox();
    const planned = await run(box, { dryRun: true });
    expect([box.files(), box.files(box.home), box.read(".git/config").includes("ccx")]).toEqual([{}, {}, false]);
    expect((await run(box)).changes).toEqual(planned.changes);
    const files = box.files();
    expect((await run(box)).changes).toEqual([]);
    expect(box.files()).toEqual(files);
  });

  it("keeps the user's settings and comments, and --remove gives back the same bytes", async () => {
    const box = createSandbox();
    for (const [path, content] of Object.entries(OWN_FILES)) box.write(path, content);
    const [files, config] = [box.files(), box.read(".git/config")];
    await run(box);
    expect(box.read(".gemini/settings.json")).toContain('// Easy on the eyes\n  "theme": "dark", // at night\n');
    expect(JSON.parse(box.read(".claude/settings.json")).hooks.Stop).toHaveLength(2);
    expect(box.read(".mcp.json")).not.toMatch(/[^\r]\n/);
    await run(box, { hosts: [], remove: true });
    expect([box.files(), box.read(".git/config")]).toEqual([files, config]);
  });

  it("removes one host and leaves the rest", async () => {
    const box = createSandbox();
    await run(box, { hosts: ["claude"] });
    const files = box.files();
    await run(box, { hosts: ["Codex"] });
    await run(box, { hosts: ["codex"], remove: true });
    expect(box.files()).toEqual(files);
  });

  it("keeps what the user changed in CC's own entries", async () => {
    const box = createSandbox();
    box.write(".codex/config.toml", '[mcp_servers.cc]\ncommand = "ccx"\nargs = ["mcp"] # all tools\n');
    await run(box, { hosts: ["codex"] });
    expect(box.read(".codex/config.toml")).toMatch(/env_vars = \[.*"CCX_HOME".*args = \["mcp"\] # all tools/s);
  });

  it("keeps a link a link, and a file's mode", async () => {
    const box = createSandbox();
    const target = box.write("../dotfiles/mcp.json", "{}\n", 0o600);
    symlinkSync(target, join(box.root, ".mcp.json"));
    await run(box, { hosts: ["claude"] });
    expect([lstatSync(join(box.root, ".mcp.json")).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([
      true,
      0o600,
    ]);
    expect(box.read(".mcp.json")).toContain("compact");
  });

  it.each([
    [".gemini/settings.json", '{\n  "a": 1\n  "b": 2\n}', /\.gemini\/settings\.json: line 3/],
    [".codex/config.toml", "a = 1\nb = \n", /config\.toml: line 2/],
    [".cursor/hooks.json", '{"hooks": []}', /"hooks" is not an object/],
    [".vscode/mcp.json", "[]", /does not hold a JSON object/],
    [".cursor/mcp.json", '{"mcpServers": {"cc": {"command": "other"}}}', /another server is already named "cc"/],
  ])("refuses a bad %s and changes no file", async (path, content, message) => {
    const box = createSandbox();
    box.write(path, content);
    await expect(run(box)).rejects.toThrow(message);
    expect(box.files()).toEqual({ [path]: content });
  });

  it("puts back what it wrote when a later file cannot be written", async () => {
    const box = createSandbox();
    box.write(".cursor", "a file where a folder should be");
    await expect(run(box)).rejects.toThrow(/\.cursor\/mcp\.json cannot be written/);
    expect(Object.keys(box.files())).toEqual([".cursor"]);
  });

  it("refuses a host that it does not know", async () => {
    await expect(run(createSandbox(), { hosts: ["vim"] })).rejects.toThrow(/no host "vim".*claude, codex/);
  });

  it("commits no path and no variable's value", async () => {
    const box = createSandbox();
    Object.assign(box.env, { CLASSIFIER_API_KEY: "very-secret", CCX_HOME: join(box.home, "state") });
    await run(box);
    expect(JSON.stringify(box.files())).not.toMatch(/very-secret|cc-hosts-/);
  });

  it.each(["linux", "win32"] as const)("on %s writes hooks that pass for a teammate without CC", async (platform) => {
    const box = createSandbox();
    await run(box, { world: { ...box.world, homeDir: box.home, platform } });
    const commands = new Set(Object.values(box.files()).flatMap((text) => text.match(/ccx hook [^"]+/g) ?? []));
    expect(commands.size).toBeGreaterThanOrEqual(HOSTS.length);
    for (const command of commands) {
      const { status, stdout } = spawnSync("/bin/sh", ["-c", command], {
        env: { PATH: box.folder("../bin") },
        encoding: "utf8",
      });
      expect([status, stdout]).toEqual([0, expect.stringMatching(/^(\{\}\n)?$/)]);
    }
  });

  it("leaves an existing plan's numbering, and another tool's folder, alone", async () => {
    const [ours, foreign] = [createSandbox(), createSandbox()];
    ours.write("context/context.yaml", "vision: A shop\n");
    foreign.write("context/context.yaml", "apiVersion: v1\nkind: Config\n");
    await run(ours);
    expect(ours.files()).not.toHaveProperty(["context/cc.yaml"]);
    expect((await run(foreign)).next.join()).toContain("CCX_CONTEXT_DIR");
    expect(Object.keys(foreign.files(join(foreign.root, "context")))).toEqual(["context.yaml"]);
  });

  it("gives each project its own entry in a client with no hooks", async () => {
    const box = createSandbox();
    const other = box.folder("../elsewhere/shop");
    const servers = () => JSON.parse(box.read("../home/.config/Claude/claude_desktop_config.json")).mcpServers;
    const hosts = ["claude-desktop"];
    const world = { ...box.world, platform: "linux" } as const;
    for (const cwd of [box.root, other, box.root]) await run(box, { hosts, world: { ...world, cwd } });
    expect(Object.keys(servers())).toEqual(["cc-shop", "cc-shop-2"]);
    await run(box, { hosts, world, remove: true });
    expect(servers()).toEqual({
      "cc-shop-2": expect.objectContaining({ args: [box.self.script, "mcp", "--tools", "all", "--root", other] }),
    });
  });
});
