import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import { run } from "../../apps/cli/src/frame/run.js";
import { CCX, workbench } from "./workbench.js";

it.each([[["forget", "--all"]], [["call", "forget", '{"all": true}']]])("%j needs --yes in a script", async (words) => {
  const { attempt, ccx, json } = workbench();
  await ccx("observe", "hello");
  expect(await attempt(words, { stdin: "y\n" })).toMatchObject({ code: 2, stderr: expect.stringContaining("--yes") });
  expect(await json("session", "list")).toHaveLength(1);
  await ccx(...words, "--yes");
  expect(await json("session", "list")).toEqual([]);
});

describe.skipIf(process.platform === "win32")("an export", () => {
  it("makes an existing file private, and leaves a link to it a link", async () => {
    const { ccx, write, root } = workbench();
    await ccx("observe", "hello");
    write("backups/old.json", "{}");
    chmodSync(join(root, "backups/old.json"), 0o644);
    symlinkSync("backups/old.json", join(root, "latest.json"));
    await ccx("session", "export", "--output", "latest.json");
    expect(lstatSync(join(root, "latest.json")).isSymbolicLink()).toBe(true);
    expect(statSync(join(root, "backups/old.json")).mode & 0o777).toBe(0o600);
    expect(readFileSync(join(root, "backups/old.json"), "utf8")).toContain("hello");
  });

  it("fails when the disk takes only part of it, and leaves the old backup whole", async () => {
    const { ccx, write, root, env } = workbench();
    await ccx("observe", "one more word ".repeat(60_000), "--role", "assistant");
    write("old.json", "the old backup");
    const limited = (end: string) =>
      spawnSync("/bin/sh", ["-c", `ulimit -f 512; "$0" "$1" session export ${end}`, process.execPath, CCX], {
        cwd: root,
        env,
        encoding: "utf8",
      });
    expect(limited("--output old.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("old.json") });
    expect([readdirSync(root), readFileSync(join(root, "old.json"), "utf8")]).toEqual([["old.json"], "the old backup"]);
    expect(limited("> new.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("Could not write") });
  });
});

describe("oversized input", () => {
  it.each([
    [["observe"], 1],
    [["note", "add"], 1],
    [["call", "add_note", "-"], 8],
  ])("ends %j, though the pipe never does", async (words, limit) => {
    const { root, env } = workbench();
    let said = "";
    const endless = new Readable({ read: () => endless.push(Buffer.alloc(2 ** 16, "word ")) });
    const output = { write: (text: string) => (said += text) };
    expect(await run(words, { env, cwd: () => root, stdin: endless, stdout: output, stderr: output })).toBe(1);
    expect(said).toContain(`over the limit of ${limit} MiB`);
  });

  it("is refused for its size when it is an export", async () => {
    const { attempt, write, root } = workbench();
    write("huge.json", "{");
    truncateSync(join(root, "huge.json"), 2 ** 30);
    expect((await attempt(["session", "import", "huge.json"])).stderr).toContain("over the limit of 500 MiB");
  });
});
