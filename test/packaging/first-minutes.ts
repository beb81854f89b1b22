import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "vitest";
import { root } from "./workspace.js";

const RULE = "Never log tokens.";

/** Runs the commands of the README's "The first five minutes", for a user of Claude Code with one past conversation. */
export async function expectFirstMinutes(folder: string, bins: string[]): Promise<void> {
  const [home, cwd] = [join(folder, "home"), join(realpathSync(folder), "shop")];
  const logs = join(home, ".claude/projects", cwd.replace(/[^a-z\d]/gi, "-"));
  for (const path of [cwd, logs]) mkdirSync(path, { recursive: true });
  const message = { role: "user", content: RULE };
  writeFileSync(join(logs, "old.jsonl"), `${JSON.stringify({ type: "user", uuid: "1", cwd, message })}\n`);
  const env = { HOME: home, PATH: [...bins, "/usr/bin", "/bin"].join(delimiter) };
  const shell = (script: string) => execFileSync("sh", ["-ec", script], { cwd, env, encoding: "utf8", stdio: "pipe" });

  const readme = readFileSync(join(root, "README.md"), "utf8");
  const [, script = ""] = /## The first five minutes.*?```sh\n(.*?)ccx board/s.exec(readme) ?? [];
  expect(shell(`git init; ${script}`)).toMatch(new RegExp(`Rules in force.*frozen.*guarded.*earlier.*${RULE}`, "s"));
  expect(shell("ccx check --path old/a.js || true")).toContain("frozen");

  const board = spawn("ccx", ["board", "--no-open"], { cwd, env });
  try {
    const [printed] = await once(board.stdout, "data");
    const page = await fetch(/http:\S+/.exec(String(printed))?.[0] ?? "");
    expect(await page.text()).toContain("<title>");
  } finally {
    board.kill();
  }
}
