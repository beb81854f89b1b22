import { cpSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { openContext } from "@cc/core";
import { resolveSettings } from "@cc/settings";
import { describe, expect, it } from "vitest";
import { run } from "../../apps/cli/src/frame/run.js";
import { createSandbox } from "../hosts/sandbox.js";

const RULE = "Keep the invoices in cents";

/** Several projects of one user, side by side. */
function machine({ git = true, shared = false } = {}) {
  const box = createSandbox({ git });
  const database = join(box.home, "shared.db");
  const env = { ...box.env, CCX_USER: "ada", ...(shared && { CCX_DATABASE_URL: database }) };
  const at = (name: string) => join(box.root, "..", name);
  async function ccx(name: string, ...words: string[]) {
    const written = { stdout: "", stderr: "" };
    const code = await run(words, {
      env,
      cwd: () => at(name),
      stdin: Readable.from([]),
      stdout: { write: (text) => (written.stdout += text) },
      stderr: { write: (text) => (written.stderr += text) },
    });
    expect(code, written.stderr).toBe(0);
    return written;
  }
  return {
    ...box,
    database,
    at,
    ccx,
    rules: async (name: string) =>
      JSON.parse((await ccx(name, "rule", "list", "--json")).stdout).map(({ text }: { text: string }) => text),
    settings: (name: string) => resolveSettings({ env, cwd: at(name) }),
    repository(name: string, origin?: string) {
      box.git("init", at(name));
      if (origin) box.git("-C", at(name), "remote", "add", "origin", origin);
    },
  };
}

describe.each([
  ["with git", true],
  ["without git", false],
])("a project %s", (_, git) => {
  async function used() {
    const box = machine({ git });
    await box.ccx("shop", "rule", "add", RULE);
    await box.ccx("shop", "init", "--host", "claude");
    return box;
  }

  it("loses nothing when its copy forgets all, also after a move", async () => {
    const { ccx, at, rules } = await used();
    renameSync(at("shop"), at("store"));
    expect(await rules("store")).toEqual([RULE]);
    cpSync(at("store"), at("trial"), { recursive: true });
    await ccx("trial", "forget", "--all", "--yes");
    await ccx("trial", "rule", "add", "Try anything");
    expect([await rules("store"), await rules("trial")]).toEqual([[RULE], ["Try anything"]]);
  });

  it("is found from a sub-folder and through a link, and not from a new folder of its old name", async () => {
    const { at, rules, folder } = await used();
    folder("src/deep");
    renameSync(at("shop"), at("store"));
    mkdirSync(at("shop"));
    symlinkSync(at("store"), at("link"));
    expect(await rules("shop")).toEqual([]);
    for (const place of ["store/src/deep", "link", "store"]) expect(await rules(place)).toEqual([RULE]);
  });

  it("is the root when a host names a sub-folder", async () => {
    const { world, folder, root } = await used();
    const inside = folder("packages/api");
    expect(resolveSettings({ ...world, hostRoot: inside }).options.root).toBe(root);
    expect(resolveSettings({ ...world, flags: { root: inside }, flagsFromHost: true }).options.root).toBe(root);
    expect(resolveSettings({ ...world, flags: { root: inside } }).options.root).toBe(inside);
    folder("packages/api/context/tasks");
    expect(resolveSettings({ ...world, hostRoot: inside }).options.root).toBe(inside);
  });
});

it("keeps a marked folder's memory when it moves and then becomes a repository", async () => {
  const { ccx, at, rules, repository } = machine({ git: false });
  await ccx("shop", "init", "--host", "claude");
  await ccx("shop", "rule", "add", RULE);
  renameSync(at("shop"), at("store"));
  mkdirSync(at("shop"));
  repository("store");
  expect(await rules("store")).toEqual([RULE]);
});

it("names a folder's store as release 0.1 did", () => {
  const { env } = createSandbox();
  expect(resolveSettings({ env, cwd: "/", readOnly: true }).state).toMatch(/project-7fb707a92a0c975e$/);
});

it("offers a new clone the old one's memory, and no stranger's", async () => {
  const { ccx, at, rules, repository } = machine();
  repository("first", "git@example.com:acme/billing.git");
  await ccx("first", "rule", "add", RULE);
  rmSync(at("first"), { recursive: true });
  repository("other", "https://example.com/acme/website");
  expect((await ccx("other", "rule", "list")).stderr).not.toContain("import");

  repository("second", "https://ada:word@example.com/Acme/billing/");
  const [, offered = ""] = /ccx session import "(.*)"/.exec((await ccx("second", "status")).stderr) ?? [];
  expect(await rules("second")).toEqual([]);
  await ccx("second", "session", "import", offered);
  expect(await rules("second")).toEqual([RULE]);
});

describe("projects in one database", () => {
  it("neither see nor erase each other's rules", async () => {
    const { ccx, rules, repository, at } = machine({ shared: true });
    repository("blog");
    mkdirSync(at("notes"));
    for (const name of ["shop", "blog", "notes"]) await ccx(name, "rule", "add", `Only for ${name}`);
    await ccx("blog", "forget", "--all", "--yes");
    expect([await rules("shop"), await rules("blog"), await rules("notes")]).toEqual([
      ["Only for shop"],
      [],
      ["Only for notes"],
    ]);
  });

  it("share them with their clones, also after gaining a remote or changing it", async () => {
    const { ccx, rules, repository, at, git } = machine({ shared: true });
    await ccx("shop", "rule", "add", "Only for shop");
    repository("blog");
    await ccx("blog", "rule", "add", RULE);
    git("clone", at("blog"), at("nearby"));
    expect(await rules("nearby")).toEqual([RULE]);
    git("-C", at("blog"), "remote", "add", "origin", "ssh://git@example.com:2222/acme/blog.git");
    expect(await rules("blog")).toEqual([RULE]);
    repository("remote", "https://example.com/acme/blog");
    expect(await rules("remote")).toEqual([RULE]);
    git("-C", at("remote"), "remote", "set-url", "origin", "https://example.com/acme/journal");
    expect(await rules("remote")).toEqual([RULE]);
  });

  it.each([
    ["shop", "blog"],
    ["blog", "shop"],
  ])("leave what release 0.1 stored to the project that stored it: %s opens first", async (...order) => {
    const { rules, repository, database, settings, root } = machine({ shared: true });
    const cc = await openContext({ database, root });
    await cc.session("chat", { user: "ada" }).remember({ action: "add", text: RULE, scope: "personal" });
    await cc.close();
    writeFileSync(join(settings("shop").state, "repository"), `${join(root, ".git")}\n`);
    repository("blog");
    for (const name of order) expect(await rules(name)).toEqual(name === "shop" ? [RULE] : []);
  });
});
