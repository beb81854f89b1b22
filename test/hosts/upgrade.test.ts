// The fixture holds the files that `ccx init` wrote in release 0.1.
import { doctor, formatDoctor } from "@cc/hosts/doctor";
import { init } from "@cc/hosts/setup";
import { expect, it } from "vitest";
import { conversation, GOAL, HOSTS, inSession } from "./drive-hook.js";
import files from "./fixtures/init-0.1.json" with { type: "json" };
import { createSandbox } from "./sandbox.js";

const HOOK_FILES = {
  claude: ".claude/settings.json",
  codex: ".codex/hooks.json",
  gemini: ".gemini/settings.json",
  cursor: ".cursor/hooks.json",
  vscode: ".github/hooks/cc.json",
} as const;

function oldProject() {
  const box = createSandbox();
  for (const [path, content] of Object.entries(files)) box.write(path, content);
  box.write("../bin/ccx", "", 0o755);
  return { box, diagnosis: async () => formatDoctor(await doctor({ world: box.world, self: box.self })) };
}

it.each(HOSTS)("every event of the old settings of %s is still understood", async (host) => {
  const { box, diagnosis } = oldProject();
  const chat = conversation(box, host);
  const fields = { prompt: GOAL, tool_name: "Bash", tool_input: { command: "ls" }, command: "ls" };
  for (const event of Object.keys(JSON.parse(files[HOOK_FILES[host]]).hooks)) await chat.send(event, fields);
  expect(await chat.turns()).toContain(GOAL);
  expect(await inSession(box, "chat-1", async (session) => (await session.brief()).text)).toContain("checkout page");
  expect(await diagnosis()).not.toContain("of kind");
});

it("doctor names the old settings, and init brings them to what a new project gets", async () => {
  const [{ box, diagnosis }, fresh] = [oldProject(), createSandbox()];
  expect(await diagnosis()).toMatch(/Claude Code .*earlier release.*\n.*ccx init --host claude/);
  for (const { world, self } of [box, fresh]) await init({ world, self, hosts: HOSTS });
  expect(await diagnosis()).not.toContain("earlier release");
  const matchers = (text: string) =>
    Object.entries<{ matcher?: string }[]>(JSON.parse(text).hooks)
      .map(([event, entries]) => `${event} ${entries.map(({ matcher }) => matcher)}`)
      .sort();
  for (const file of Object.values(HOOK_FILES)) expect(matchers(box.read(file))).toEqual(matchers(fresh.read(file)));
  // Codex would ask for each changed entry to be approved again.
  expect(JSON.parse(box.read(HOOK_FILES.codex))).toMatchObject(JSON.parse(files[HOOK_FILES.codex]));
});

it("on Windows, init also renews the commands that PowerShell's default policy refuses", async () => {
  const { box } = oldProject();
  await init({ world: { ...box.world, homeDir: box.home, platform: "win32" }, self: box.self, hosts: HOSTS });
  expect(box.read(HOOK_FILES.codex)).not.toContain('"ccx hook codex; exit 0"');
});
