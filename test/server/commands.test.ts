import { spawn } from "node:child_process";
import { closeSync, existsSync, fchmodSync, openSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { apiOf } from "./api.js";
import { CCX } from "./spawn-server.js";
import { createSandbox } from "./start-test-server.js";

const SLOWLY = { timeout: 20_000 };

/** Runs the built `ccx` with its output in a file of this mode, and a browser that only notes its arguments. */
function start(words: string[], mode = 0o600) {
  const { folder, root } = createSandbox();
  const [log, opened] = [join(folder, "log"), join(folder, "opened")];
  for (const name of ["xdg-open", "open"]) {
    writeFileSync(join(folder, name), `#!/bin/sh\nprintf %s "$*" > '${opened}'\n`, { mode: 0o755 });
  }
  const output = openSync(log, "w");
  fchmodSync(output, mode);
  const env = { HOME: folder, PATH: folder, CCX_HOME: join(folder, "home") };
  const child = spawn(process.execPath, [CCX, ...words, "--port", "0"], {
    cwd: root,
    env,
    stdio: ["ignore", output, "ignore"],
  });
  closeSync(output);
  onTestFinished(() => void child.kill());
  async function read(file: string, pattern: RegExp) {
    await expect.poll(() => readFileSync(file, "utf8"), SLOWLY).toMatch(pattern);
    return pattern.exec(readFileSync(file, "utf8"))?.[0] ?? "";
  }
  return { child, printed: (pattern: RegExp) => read(log, pattern), opened: () => read(opened, /.+/) };
}

it("ccx serve prints settings that let a client in", async () => {
  const { url, headers } = JSON.parse(await start(["serve"]).printed(/^\{.*\}$/m)).mcpServers.cc;
  const api = new URL("/v1/list_tasks", url);
  expect((await fetch(api, { method: "POST" })).status).toBe(401);
  expect((await fetch(api, { method: "POST", headers })).status).toBe(200);
});

it("ccx serve keeps the token out of a log that others can read", async () => {
  expect(await start(["serve"], 0o644).printed(/server-token.*Bearer.*/s)).not.toContain("ccx_");
});

it("ccx serve --no-token lets anyone in", async () => {
  const url = await start(["serve", "--no-token"]).printed(/http:\S+/);
  expect((await apiOf(url).post("list_tasks")).status).toBe(200);
});

it("ccx board puts its token on no command line", async () => {
  const { child, printed, opened } = start(["board"]);
  const url = await printed(/http:\S+/);
  const page = fileURLToPath(await opened());
  expect(page).not.toContain("ccx_");
  expect([statSync(page).mode & 0o777, readFileSync(page, "utf8").includes(url)]).toEqual([0o600, true]);
  child.kill();
  await expect.poll(() => existsSync(page), SLOWLY).toBe(false);
});
