import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { createSandbox } from "../../../test/hosts/sandbox.js";
import { resolveSettings } from "./index.js";
import { toPath } from "./to-path.js";

describe("the project's root", () => {
  it("is the flag, then the variable, then the host's, then the nearest project above", () => {
    const box = createSandbox();
    const [flag, variable, host] = ["flag", "variable", "host"].map((name) => box.folder(`../${name}`));
    const input = { cwd: box.folder("src/deep"), env: { ...box.env, CCONTEXT_ROOT: variable }, hostRoot: host };
    const rootOf = (given: Parameters<typeof resolveSettings>[0]) => {
      const { options, rootFrom } = resolveSettings(given);
      return [options.root, rootFrom];
    };
    expect(rootOf({ ...input, flags: { root: flag } })).toEqual([flag, "flag"]);
    expect(rootOf(input)).toEqual([variable, "variable"]);
    expect(rootOf({ ...input, env: box.env })).toEqual([host, "host"]);
    expect(rootOf({ ...input, env: box.env, hostRoot: "file://elsewhere/shop" })).toEqual([box.root, "search"]);
    box.write("src/context/context.yaml", "vision: x\n");
    expect(rootOf({ cwd: input.cwd, env: box.env })).toEqual([join(box.root, "src"), "search"]);
  });

  it("may be a percent-encoded file URL", () => {
    const box = createSandbox();
    const root = box.folder("../my shop/店 #1");
    expect(resolveSettings({ ...box.world, hostRoot: pathToFileURL(root).href }).options.root).toBe(root);
  });

  it.each([
    ["file:///c%3A/My%20Work/shop", "C:\\My Work\\shop"],
    ["/c:/work", "C:\\work"],
    ["file://server/share/shop", "\\\\server\\share\\shop"],
    ["~/shop", "C:\\Users\\me\\shop"],
  ])("reads %s on Windows", (location, path) => {
    expect(toPath(location, { cwd: "C:\\", homeDir: "C:\\Users\\me", platform: "win32" })).toBe(path);
  });

  it("is refused when the user names one that is not there", () => {
    const box = createSandbox();
    expect(() => resolveSettings({ ...box.world, flags: { root: "nowhere" } })).toThrow(/nowhere.*--root/);
  });
});

describe("the database", () => {
  const databaseIn = (box: ReturnType<typeof createSandbox>, cwd = box.root) =>
    resolveSettings({ env: box.env, cwd }).options.database;

  it("is shared by worktrees, follows a move, and is not inherited by a new repository at the old path", () => {
    const box = createSandbox();
    const database = databaseIn(box);
    box.git("commit", "--allow-empty", "-m", "Start");
    box.git("worktree", "add", join(box.home, "second"));
    expect(databaseIn(box, join(box.home, "second"))).toBe(database);

    renameSync(box.root, `${box.root}-moved`);
    expect(databaseIn(box, `${box.root}-moved`)).toBe(database);
    box.folder(".");
    box.git("init");
    expect(databaseIn(box)).not.toBe(database);
  });

  it("stays the same when a folder becomes a repository", () => {
    const box = createSandbox({ git: false });
    const database = databaseIn(box);
    box.git("init");
    expect(databaseIn(box)).toBe(database);
  });

  it("is found without a write when asked", () => {
    const box = createSandbox();
    const { database } = resolveSettings({ ...box.world, readOnly: true }).options;
    expect(existsSync(join(box.root, ".git/ccx-id"))).toBe(false);
    expect(databaseIn(box)).toBe(database);
  });
});

describe("variables", () => {
  it("come from the environment, then --env-file, then .env in CC's home", () => {
    const box = createSandbox();
    box.write("../home/.local/state/ccx/.env", "CCX_USER=stored\nCCX_NAMESPACE=stored\nCCX_RETAIN_DAYS=30\n");
    box.write("team.env", '\uFEFFCCX_USER=file\r\n# comment\r\nCCX_DISABLE=\r\n  \r\nexport CCX_NAMESPACE="file"\r\n');
    const settings = resolveSettings({
      cwd: box.root,
      env: { ...box.env, CCX_USER: "env" },
      flags: { envFile: "team.env" },
    });
    expect(settings).toMatchObject({ user: "env", options: { namespace: "file", retainDays: 30 } });
  });

  const withEnvFile = (content: string | Uint8Array, minimal = false) => {
    const box = createSandbox({ git: false });
    box.write("../home/.local/state/ccx/.env", content);
    return resolveSettings({ ...box.world, minimal });
  };

  it.each([
    "Ccx_User=grace",
    "SET CCX_USER=grace",
    'set "CCX_USER=grace"',
    "$env:CCX_USER = 'grace'",
    "export CCX_USER = grace # me",
    "CCX_USER=“grace”",
    "CCX_USER=“grace” # me",
    "CCX_USER=grace # me",
    Buffer.from("\ufeff# 設定\r\nCCX_USER=grace\r\n", "utf16le"),
  ])("are read as meant: %s", (content) => {
    expect(withEnvFile(content)).toMatchObject({ user: "grace", notices: [] });
  });

  it.each([
    ["CCX_USERNAME=secret", /\.env:2: CCX_USERNAME is no variable/],
    ["CCX_USER: secret", /\.env:2: this line is not CCX_USER=value/],
    ["setx CCX_USER secret", /\.env:2: this line is not CCX_USER=value/],
  ])("stop a command, but no hook, at a line that meant to set one: %s", (line, message) => {
    const content = `CCX_NAMESPACE=shop\n${line}\n`;
    expect(() => withEnvFile(content)).toThrow(message);
    const { options, notices } = withEnvFile(content, true);
    expect([options.namespace, notices]).toEqual(["shop", [expect.stringMatching(message)]]);
    expect(notices[0]).not.toContain("secret");
  });

  it.each([
    [Buffer.from("# réglages\nCCX_USER=grace\n", "latin1"), /\.env:1: .*UTF-8/],
    ["EDITOR=vi\nCCX_USER=grace\n", /\.env:1: EDITOR/],
  ])("hold beside a line that is only named: %s", (content, message) => {
    expect(withEnvFile(content)).toMatchObject({ user: "grace", notices: [expect.stringMatching(message)] });
  });

  it("never come from the repository", () => {
    const box = createSandbox();
    for (const file of [".env", "state/.env"]) box.write(file, "CLASSIFIER_API_URL=http://127.0.0.1:1/v1\n");
    expect(
      resolveSettings({ cwd: box.root, env: { ...box.env, CCX_HOME: "state" } }).options.classifier,
    ).toBeUndefined();
  });

  it("count as unset when a host passes its placeholder on", () => {
    const box = createSandbox();
    const env = { ...box.env, CCX_DATABASE_URL: `\${env:CCX_DATABASE_URL}`, CCX_HOME: "$CCX_HOME", CCX_USER: "" };
    const data = (settings: object) => JSON.parse(JSON.stringify(settings));
    expect(data(resolveSettings({ cwd: box.root, env }))).toEqual(data(resolveSettings(box.world)));
  });

  it.each([
    [{ CLASSIFIER_API_URL: "sk-secret" }, /^CLASSIFIER_API_URL is not a URL/],
    [{ CLASSIFIER_API_URL: "http://127.0.0.1:1", CLASSIFIER_TOP_P: "2" }, /CLASSIFIER_TOP_P is "2"/],
    [{ CLASSIFIER_API_URL: "http://127.0.0.1:1", CLASSIFIER_PROVIDER: "x" }, /Use one of openai/],
    [{ CCX_RETAIN_DAYS: "soon" }, /CCX_RETAIN_DAYS is "soon"/],
    [{ CCX_EMBEDDINGS_URL: "http://127.0.0.1:1" }, /CCX_EMBEDDINGS_MODEL/],
    [{ CCX_DATABASE_URL: "mysql://127.0.0.1/db" }, /mysql:\/\//],
  ])("name the one at fault: %j", (variables, message) => {
    const box = createSandbox();
    expect(() => resolveSettings({ cwd: box.root, env: { ...box.env, ...variables } })).toThrow(message);
  });

  it.each([
    ["linux", ".local/state/ccx"],
    ["darwin", "Library/Application Support/ccx"],
  ] as const)("default to the state folder of %s", (platform, folder) => {
    const box = createSandbox();
    expect(resolveSettings({ ...box.world, platform }).home).toBe(join(box.home, folder));
  });
});
