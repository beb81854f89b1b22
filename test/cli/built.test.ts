// What only a real process shows: pipes, signals, exit codes, and the programs that start ccx.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { CCX, workbench } from "./workbench.js";

function processes() {
  const bench = workbench();
  const options = { cwd: bench.root, env: bench.envWithCcx() };
  return {
    ...bench,
    options,
    exec: (words: string[], input?: string) =>
      spawnSync(process.execPath, [CCX, ...words], { ...options, input, encoding: "utf8", maxBuffer: 2 ** 26 }),
    start(...words: string[]) {
      const child = spawn(process.execPath, [CCX, ...words], options);
      onTestFinished(() => void child.kill());
      return child;
    },
    git(...words: string[]) {
      const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
      const { status, stderr } = spawnSync("git", [...author, ...words], { ...options, encoding: "utf8" });
      expect(status, stderr).toBe(0);
    },
  };
}

describe("the built ccx", () => {
  it("exits with 0, 1 or 2, and keeps stderr empty on success", () => {
    const { exec } = processes();
    expect(exec(["observe"], "Never use inline styles.")).toMatchObject({ status: 0, stderr: "" });
    expect(exec(["task", "show", "T001"])).toMatchObject({ status: 1, stdout: "" });
    expect(exec(["tsak"])).toMatchObject({ status: 2, stdout: "" });
  });

  it("writes a long result whole, and stops quietly when the reader leaves", async () => {
    const { ccx, exec, start } = processes();
    await ccx("observe", "one more word ".repeat(60_000), "--role", "assistant");
    expect(JSON.parse(exec(["session", "export"]).stdout).turns).toHaveLength(1);

    const child = start("session", "export");
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
  });

  it("answers a hook, and exits with 0 whatever it is given", async () => {
    const { ccx, exec, root } = processes();
    await ccx("rule", "add", "Answer in French");
    const start = JSON.stringify({ hook_event_name: "SessionStart", source: "startup", session_id: "s1", cwd: root });
    expect(exec(["hook", "claude"], start).stdout).toContain("Answer in French");
    for (const words of [[], ["claude"], ["claude", "--no-such-flag"], ["no-such-host"]]) {
      expect(exec(["hook", ...words], "{broken").status).toBe(0);
    }
    expect(exec(["hook", "--help"]).stdout).toContain("Usage: ccx hook HOST");
  });

  it("serves MCP", async () => {
    const { options } = processes();
    const client = new Client({ name: "test", version: "1" });
    onTestFinished(() => client.close());
    const args = [CCX, "mcp", "--tools", "compact"];
    await client.connect(new StdioClientTransport({ ...options, command: process.execPath, args }));
    expect((await client.listTools()).tools).toHaveLength(6);
  });

  it.each([["serve"], ["board", "--no-open"]])("prints the address of %s, and stops on SIGTERM", async (...words) => {
    const child = processes().start(...words, "--port", "0", "--json");
    const [line] = await once(createInterface({ input: child.stdout }), "line");
    expect((await fetch(new URL("/healthz", JSON.parse(line).url))).status).toBe(200);
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it("sets a project up, so that git merges notes from two branches", async () => {
    const { ccx, exec, git, root } = processes();
    git("init", "--initial-branch=main");
    expect(exec(["init", "--host", "claude", "--dry-run"]).status).toBe(0);
    expect(existsSync(join(root, ".gitattributes"))).toBe(false);
    expect(exec(["init", "--host", "claude"]).status).toBe(0);

    const commitNote = async (note: string) => {
      await ccx("note", "add", note);
      git("add", ".");
      git("commit", "-m", note);
    };
    await commitNote("from the base");
    git("switch", "-c", "side");
    await commitNote("from the side");
    git("switch", "main");
    await commitNote("from main");
    git("merge", "side");
    const merged = readFileSync(join(root, "context/context.yaml"), "utf8");
    for (const note of ["from the base", "from the side", "from main"]) expect(merged).toContain(note);
  });

  it("fails check on a guarded path, and doctor on a broken file", async () => {
    const { ccx, exec, git, write } = processes();
    git("init");
    await ccx("rule", "add", "Leave legacy alone", "--scope", "project", "--deny-path", "legacy/**");
    expect(exec(["check"]).status).toBe(0);
    write("legacy/till.js", "");
    expect(exec(["check"])).toMatchObject({ status: 1, stdout: expect.stringContaining("Leave legacy alone") });
    write("context/tasks/T001.yaml", "name: [unclosed\n");
    expect(exec(["doctor"])).toMatchObject({ status: 1, stdout: expect.stringContaining("T001.yaml") });
  });
});
