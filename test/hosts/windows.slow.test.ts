// The hook commands that `ccx init` writes on Windows, in PowerShell for Linux.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { init } from "@cc/hosts/setup";
import { describe, expect, it } from "vitest";
import { CCX } from "./built-ccx.js";
import { conversation, type HostName } from "./drive-hook.js";
import { createSandbox, type Sandbox } from "./sandbox.js";

const PREFIX = fileURLToPath(new URL("../../.cache/powershell", import.meta.url));
const PROMPT = "Never rename the column größe or 価格.";

const missing = !existsSync(PREFIX) && !process.env.CI;
if (missing) console.warn("Skipping the hook commands for Windows. They need .ci/install-powershell.");

async function commandOf(box: Sandbox, host: string, file: string, key: string): Promise<string> {
  await init({ world: { ...box.world, homeDir: box.home, platform: "win32" }, self: box.self, hosts: [host] });
  return JSON.parse(new RegExp(`"${key}": (".* hook .*")`).exec(box.read(file))?.[1] ?? "");
}

/** What npm installs on Windows. PowerShell finds the script first, and its default policy refuses that. */
function installShims(box: Sandbox): void {
  for (const name of ["ccx.ps1", "ccx"]) box.write(`../bin/${name}`, "#!/bin/sh\nexit 1\n", 0o755);
  box.write("../bin/ccx.cmd", `#!/bin/sh\nexec "${process.execPath}" "${CCX}" "$@"\n`, 0o755);
}

describe.skipIf(missing)("in PowerShell", () => {
  const env = {
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
    POWERSHELL_TELEMETRY_OPTOUT: "1",
    POWERSHELL_UPDATECHECK: "Off",
  };

  it.each<[HostName, string, string, string]>([
    ["claude", ".claude/settings.json", "command", "UserPromptSubmit"],
    ["codex", ".codex/hooks.json", "commandWindows", "UserPromptSubmit"],
    ["gemini", ".gemini/settings.json", "command", "BeforeAgent"],
    ["cursor", ".cursor/hooks.json", "command", "beforeSubmitPrompt"],
    ["vscode", ".github/hooks/cc.json", "powershell", "UserPromptSubmit"],
  ])("the hook of %s passes without CC, and records a prompt with it", async (host, file, key, event) => {
    const box = createSandbox();
    const chat = conversation(box, host);
    const command = await commandOf(box, host, file, key);
    // PowerShell 5 has neither.
    expect(command).not.toMatch(/\|\||&&/);
    const run = () =>
      spawnSync(`${PREFIX}/bin/pwsh`, ["-NoProfile", "-NonInteractive", "-Command", command], {
        cwd: box.root,
        env: { ...box.env, ...env },
        input: `\uFEFF${JSON.stringify(chat.payload(event, { prompt: PROMPT }))}\r\n`,
        encoding: "utf8",
      });
    expect(run()).toMatchObject({ status: 0, stdout: "" });
    installShims(box);
    expect(run()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\{.*\}\n$/), stderr: "" });
    expect(await chat.turns()).toEqual([PROMPT]);
  });
});

it.each([
  ["codex", ".codex/hooks.json", "commandWindows"],
  ["qwen", ".qwen/settings.json", "command"],
])("the hook of %s takes its words as cmd passes them on, semicolon and all", async (host, file, key) => {
  const box = createSandbox();
  const chat = conversation(box, "codex");
  const [program, ...words] = (await commandOf(box, host, file, key)).split(" ");
  expect(program).toMatch(/^ccx(?:\.cmd)?$/);
  const input = JSON.stringify(chat.payload("UserPromptSubmit", { prompt: PROMPT }));
  expect(spawnSync(process.execPath, [CCX, ...words], { cwd: box.root, env: box.env, input }).status).toBe(0);
  expect(await chat.turns()).toEqual([PROMPT]);
});
