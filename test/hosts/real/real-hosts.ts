import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Job, JobResult } from "./run-isolated.js";
import type { Step } from "./stand-in-model.js";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const MODULES = fromHere("../../../.cache/hosts/node_modules");
const ISOLATE = ["-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

export const canRunHosts = existsSync(MODULES) && spawnSync("unshare", [...ISOLATE, "true"]).status === 0;

export interface RealHost {
  name: string;
  /** Files in the temporary home folder. */
  homeFiles(root: string): Record<string, string>;
  env: Record<string, string>;
  command(prompt: string, continues: boolean): string[];
  shell(command: string): Step;
  subagent: Step[];
  /** Calls one of CC's tools. */
  mcp(name: string, input: object): Step;
}

export const codex: RealHost = {
  name: "codex",
  homeFiles: (root) => ({
    ".codex/config.toml": `model = "mock"
model_provider = "mock"
check_for_update_on_startup = false
model_auto_compact_token_limit = 100000
sandbox_mode = "danger-full-access"
[analytics]
enabled = false
[projects.${JSON.stringify(root)}]
trust_level = "trusted"
[model_providers.mock]
name = "mock"
wire_api = "responses"
`,
  }),
  env: {},
  command: (prompt, continues) => [
    join(MODULES, ".bin/codex"),
    "exec",
    "--dangerously-bypass-hook-trust",
    ...["-c", 'model_providers.mock.base_url="MODEL_URL/v1"'],
    ...(continues ? ["resume", "--last"] : []),
    prompt,
  ],
  shell: (cmd) => ({ tool: { name: "exec_command", input: { cmd } } }),
  subagent: [
    { tool: { name: "spawn_agent", namespace: "multi_agent_v1", input: { message: "Survey the code." } } },
    // The parent must outlast the subagent's first request, whichever of them takes this step.
    { tool: { name: "exec_command", input: { cmd: "sleep 5" } } },
    { tool: { name: "exec_command", input: { cmd: "sleep 5" } } },
  ],
  mcp: (name, input) => ({ tool: { name, namespace: "mcp__cc", input } }),
};

export const gemini: RealHost = {
  name: "gemini",
  homeFiles: (root) => ({
    ".gemini/trustedFolders.json": JSON.stringify({ [root]: "TRUST_FOLDER" }),
    ".gemini/settings.json": JSON.stringify({
      security: { auth: { selectedType: "gemini-api-key" } },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      general: { enableAutoUpdate: false },
    }),
  }),
  env: { GEMINI_API_KEY: "dummy", GOOGLE_GEMINI_BASE_URL: "MODEL_URL" },
  command: (prompt, continues) => [
    join(MODULES, ".bin/gemini"),
    ...["-m", "gemini-2.5-flash", "--approval-mode", "yolo"],
    ...(continues ? ["--resume", "latest"] : []),
    ...["-p", prompt],
  ],
  shell: (command) => ({ tool: { name: "run_shell_command", input: { command } } }),
  subagent: [{ tool: { name: "invoke_agent", input: { agent_name: "generalist", prompt: "Survey the code." } } }],
  mcp: (name, input) => ({ tool: { name: `mcp_cc_${name}`, input } }),
};

export const claude: RealHost = {
  name: "claude",
  homeFiles: () => ({}),
  env: { ANTHROPIC_API_KEY: "dummy", ANTHROPIC_BASE_URL: "MODEL_URL", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
  command: (prompt, continues) => [
    process.execPath,
    join(MODULES, "@anthropic-ai/claude-code/cli-wrapper.cjs"),
    ...["-p", prompt, "--allowedTools", "Bash,Agent,mcp__cc"],
    ...(continues ? ["--continue"] : []),
  ],
  shell: (command) => ({ tool: { name: "Bash", input: { command } } }),
  subagent: [
    {
      tool: {
        name: "Agent",
        input: { description: "Survey", prompt: "Survey the code.", subagent_type: "general-purpose" },
      },
    },
  ],
  mcp: (name, input) => ({ tool: { name: `mcp__cc__${name}`, input } }),
};

/** Runs a host with no way out of loopback, and with no variable but the job's. */
export function runIsolated(job: Job): JobResult {
  const runner = [process.execPath, "--import", "tsx", fromHere("run-isolated.ts")];
  const options = { input: JSON.stringify(job), cwd: fromHere("."), encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync("unshare", [...ISOLATE, ...runner], options));
}
