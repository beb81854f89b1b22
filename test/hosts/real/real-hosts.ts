import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Job, JobResult } from "./run-isolated.js";
import type { Step } from "./stand-in-model.js";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const MODULES = fromHere("../../../.cache/hosts/node_modules");
/** Qwen Code needs Node 22 or newer. */
const NEW_NODE = fromHere("../../../.cache/node/bin/node");
const ISOLATE = ["-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

export const canRunHosts = existsSync(MODULES) && spawnSync("unshare", [...ISOLATE, "true"]).status === 0;

export interface RealHost {
  name: string;
  /** Files in the temporary home folder. */
  homeFiles(root: string): Record<string, string>;
  env: Record<string, string>;
  /** Starts the host's program. */
  program: string[];
  /** The arguments for one headless prompt. */
  args(prompt: string, continues: boolean): string[];
  /** Its own tool that writes a file. */
  write(path: string): Step;
  shell(command: string): Step;
  subagent: Step[];
  /** Calls one of CC's tools. */
  mcp(name: string, input: object, server?: string): Step;
}

export const patchFor = (path: string) => `*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch\n`;
const SURVEY = { description: "Survey", prompt: "Survey the code." };
const BINARY = `linux-${process.arch}`;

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
  program: [join(MODULES, ".bin/codex")],
  args: (prompt, continues) => [
    "exec",
    "--dangerously-bypass-hook-trust",
    ...["-c", 'model_providers.mock.base_url="MODEL_URL/v1"'],
    ...(continues ? ["resume", "--last"] : []),
    prompt,
  ],
  write: (path) => ({ tool: { name: "exec_command", input: { cmd: `apply_patch <<'END'\n${patchFor(path)}END` } } }),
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
  program: [join(MODULES, ".bin/gemini")],
  args: (prompt, continues) => [
    ...["-m", "gemini-2.5-flash", "--approval-mode", "yolo"],
    ...(continues ? ["--resume", "latest"] : []),
    ...["-p", prompt],
  ],
  write: (file_path) => ({ tool: { name: "write_file", input: { file_path, content: "x" } } }),
  shell: (command) => ({ tool: { name: "run_shell_command", input: { command } } }),
  subagent: [{ tool: { name: "invoke_agent", input: { agent_name: "generalist", prompt: "Survey the code." } } }],
  mcp: (name, input) => ({ tool: { name: `mcp_cc_${name}`, input } }),
};

export const claude: RealHost = {
  name: "claude",
  homeFiles: () => ({}),
  env: { ANTHROPIC_API_KEY: "dummy", ANTHROPIC_BASE_URL: "MODEL_URL", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
  program: [process.execPath, join(MODULES, "@anthropic-ai/claude-code/cli-wrapper.cjs")],
  args: (prompt, continues) => [
    ...["-p", prompt, "--allowedTools", "Bash,Write,Agent,mcp__cc,mcp__plugin_cc_cc"],
    ...(continues ? ["--continue"] : []),
  ],
  write: (file_path) => ({ tool: { name: "Write", input: { file_path, content: "x" } } }),
  shell: (command) => ({ tool: { name: "Bash", input: { command } } }),
  subagent: [
    {
      tool: {
        name: "Agent",
        input: { ...SURVEY, subagent_type: "general-purpose" },
      },
    },
  ],
  mcp: (name, input, server = "cc") => ({ tool: { name: `mcp__${server}__${name}`, input } }),
};

export const copilot: RealHost = {
  name: "copilot",
  homeFiles: () => ({}),
  env: {
    COPILOT_PROVIDER_BASE_URL: "MODEL_URL/v1",
    COPILOT_PROVIDER_MAX_PROMPT_TOKENS: "128000",
    COPILOT_MODEL: "mock",
    COPILOT_OFFLINE: "true",
    // Trusts the folder.
    COPILOT_ALLOW_ALL: "true",
  },
  program: [join(MODULES, `@github/copilot-${BINARY}/copilot`)],
  args: (prompt, continues) => ["--allow-all", ...(continues ? ["--continue"] : []), "-p", prompt],
  write: (path) => ({ tool: { name: "create", input: { path, file_text: "x" } } }),
  shell: (command) => ({ tool: { name: "bash", input: { command, description: "Run" } } }),
  subagent: [{ tool: { name: "task", input: { ...SURVEY, name: "survey", agent_type: "explore" } } }],
  mcp: (name, input) => ({ tool: { name: `cc-${name}`, input } }),
};

export const qwen: RealHost = {
  name: "qwen",
  homeFiles: () => ({
    ".qwen/settings.json": JSON.stringify({
      security: { auth: { selectedType: "openai" } },
      privacy: { usageStatisticsEnabled: false },
      general: { enableAutoUpdate: false },
      memory: { enableManagedAutoMemory: false },
    }),
  }),
  env: { OPENAI_BASE_URL: "MODEL_URL/v1", OPENAI_MODEL: "mock", OPENAI_API_KEY: "dummy" },
  program: [NEW_NODE, join(MODULES, "@qwen-code/qwen-code/cli-entry.js")],
  args: (prompt, continues) => ["--approval-mode", "yolo", ...(continues ? ["--continue"] : []), "-p", prompt],
  write: gemini.write,
  shell: gemini.shell,
  subagent: [
    { tool: { name: "agent", input: { ...SURVEY, subagent_type: "general-purpose", run_in_background: false } } },
    // The subagent's own first call.
    gemini.shell("echo surveying"),
  ],
  mcp: claude.mcp,
};

export const opencode: RealHost = {
  name: "opencode",
  homeFiles: () => ({
    ".config/opencode/opencode.json": JSON.stringify({
      model: "mock/mock",
      autoupdate: false,
      provider: {
        mock: {
          npm: "@ai-sdk/openai-compatible",
          options: { baseURL: "{env:MOCK_URL}/v1" },
          models: { mock: { limit: { context: 128_000, output: 4000 } } },
        },
      },
    }),
  }),
  env: { MOCK_URL: "MODEL_URL", OPENCODE_DISABLE_MODELS_FETCH: "1", npm_config_offline: "true" },
  program: [join(MODULES, `opencode-${BINARY}/bin/opencode`)],
  args: (prompt, continues) => ["run", "--auto", ...(continues ? ["--continue"] : []), prompt],
  write: (filePath) => ({ tool: { name: "write", input: { filePath, content: "x" } } }),
  shell: (command) => ({ tool: { name: "bash", input: { command } } }),
  subagent: [{ tool: { name: "task", input: { ...SURVEY, subagent_type: "general" } } }],
  mcp: (name, input) => ({ tool: { name: `cc_${name}`, input } }),
};

export const REAL_HOSTS = [claude, codex, gemini, copilot, qwen, opencode];

/** Runs a host with no way out of loopback, and with no variable but the job's. */
export function runIsolated(job: Job): JobResult {
  const runner = [process.execPath, "--import", "tsx", fromHere("run-isolated.ts")];
  const options = { input: JSON.stringify(job), cwd: fromHere("."), encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync("unshare", [...ISOLATE, ...runner], options));
}
