// How each host is made to answer one request from stdin: with a small model, no tools, no hooks and no history.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { listFolder, readText } from "@cc/base/files";
import { parse as parseToml } from "smol-toml";
import type { Host } from "../hosts/host.js";
import { listOf, objectOf, parseJson } from "../json.js";

export interface Stage {
  /** The host's own folder. */
  home: string;
  /** The empty folder in which it runs. It is the same each time, since hosts keep a list of folders. */
  folder: string;
  /** CCX_REVIEW_MODEL */
  model?: string;
  /** Runs the host's program, and returns what it printed. */
  run(args: string[]): Promise<string>;
}

export interface HeadlessRun {
  args: string[];
  env?: Record<string, string>;
  /** Written into the folder first. */
  files?: Record<string, string>;
  /** Removes the record that the host insists on keeping. */
  after?(): void;
}

const SYSTEM = "Do as the message says, and reply with JSON only.";

const CODEX_FEATURES =
  "hooks shell_tool unified_exec multi_agent apps plugins goals view_image image_generation browser_use computer_use sleep_tool tool_suggest memories shell_snapshot daemon_auto_start code_mode_host";

/** Codex takes a model's tools from its catalog, whatever the features say. */
const WITHOUT_TOOLS = {
  tool_mode: null,
  multi_agent_version: null,
  apply_patch_tool_type: null,
  experimental_supported_tools: [],
  supports_search_tool: false,
  default_service_tier: null,
};

async function codex({ home, folder, model, run }: Stage): Promise<HeadlessRun> {
  const config = parseToml(readText(join(home, "config.toml")) ?? "");
  const models = listOf(objectOf(parseJson(await run(["debug", "models"]))).models).map(objectOf);
  const small = models.find(({ slug, visibility }) => visibility === "list" && /-(?:luna|mini)$/.test(String(slug)));
  // Another provider may serve only the model that the user has named.
  const chosen = model ?? ((config.model_provider ?? "openai") === "openai" ? small?.slug : undefined);
  const servers = Object.keys(objectOf(config.mcp_servers)).map((name) => `${JSON.stringify(name)}={enabled=false}`);
  const settings = [
    ...CODEX_FEATURES.split(" ").map((feature) => `features.${feature}=false`),
    `mcp_servers={${servers.join()}}`,
    `model_catalog_json=${JSON.stringify(join(folder, "models.json"))}`,
    `instructions=${JSON.stringify(SYSTEM)}`,
    ...["model_reasoning_effort=low", "approval_policy=never", "web_search=disabled", "notify=[]"],
    ...["project_doc_max_bytes=0", "skills.include_instructions=false", "include_environment_context=false"],
    ...["include_permissions_instructions=false", "tools.experimental_request_user_input.enabled=false"],
  ];
  return {
    args: [
      ...["exec", "--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only", "--color", "never"],
      ...(chosen ? ["--model", String(chosen)] : []),
      ...settings.flatMap((setting) => ["-c", setting]),
      "-",
    ],
    files: { "models.json": JSON.stringify({ models: models.map((it) => ({ ...it, ...WITHOUT_TOOLS })) }) },
  };
}

function gemini({ home, folder, model = "flash" }: Stage): HeadlessRun {
  const settings = {
    tools: { core: [] },
    hooksConfig: { enabled: false },
    skills: { enabled: false },
    experimental: { enableAgents: false },
    context: { fileName: "none.md", includeDirectoryTree: false },
  };
  return {
    args: ["--model", model, "--extensions", "none", "--allowed-mcp-server-names", "none", "--prompt", SYSTEM],
    env: { GEMINI_CLI_TRUST_WORKSPACE: "true", GEMINI_SYSTEM_MD: "true" },
    files: { ".gemini/settings.json": JSON.stringify(settings), ".gemini/system.md": SYSTEM },
    after() {
      for (const name of listFolder(join(home, "tmp"))) {
        const isOurs = readText(join(home, "tmp", name, ".project_root"))?.toLowerCase() === folder.toLowerCase();
        if (isOurs) rmSync(join(home, "tmp", name, "chats"), { recursive: true, force: true });
      }
    },
  };
}

/** Qwen Code has no switch for all tools. One that is missing here is offered, and calling it ends the run. */
const QWEN_TOOLS =
  "agent,get_goal,glob,grep_search,list_agents,read_file,skill,tool_call,tool_search,update_goal,cron_create,cron_delete,cron_list,enter_worktree,exit_worktree,loop_wakeup,read_mcp_resource,record_artifact,report_findings,send_message,task_stop,web_fetch";

const modelFlag = (model?: string) => (model ? ["--model", model] : []);

/** Each command is named as its host is. Cursor and VS Code have none. */
export const HEADLESS: Partial<Record<Host["name"], (stage: Stage) => HeadlessRun | Promise<HeadlessRun>>> = {
  claude: ({ model = "haiku" }) => ({
    args: [
      ...["--print", "--model", model, "--system-prompt", SYSTEM, "--tools", ""],
      ...["--safe-mode", "--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence"],
    ],
  }),
  codex,
  gemini,
  // It records every session in its home, so it gets a passing one that knows only who is logged in.
  copilot: ({ home, folder, model }) => ({
    args: [
      ...["--silent", "--available-tools", "none", "--disable-builtin-mcps", "--no-custom-instructions"],
      ...["--no-auto-update", "--no-ask-user", "--no-color", ...modelFlag(model)],
    ],
    env: { COPILOT_HOME: join(folder, "home") },
    files: { "home/config.json": readText(join(home, "config.json")) ?? "{}" },
  }),
  qwen: ({ model }) => ({
    args: [
      ...["--safe-mode", "--chat-recording=false", "--max-tool-calls", "0", "--exclude-tools", QWEN_TOOLS],
      ...["--approval-mode", "default", "--system-prompt", SYSTEM, ...modelFlag(model)],
    ],
  }),
  opencode: ({ model }) => ({
    args: ["run", "--pure", "--title", "CC", "--agent", "cc-review", ...modelFlag(model)],
    env: {
      OPENCODE_DB: ":memory:",
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        share: "disabled",
        agent: { "cc-review": { mode: "primary", prompt: SYSTEM, permission: { "*": "deny" } } },
      }),
    },
  }),
};
