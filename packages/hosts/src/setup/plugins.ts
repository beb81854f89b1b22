// The plugins hold the same hooks and server as `ccx init --global` writes. `npm run docs` brings their files up to date.
import { COMMANDS } from "../hook/user-command.js";
import { claude } from "../hosts/claude.js";
import { codex } from "../hosts/codex.js";
import { gemini } from "../hosts/gemini.js";
import type { Host } from "../hosts/host.js";
import { addHooks } from "./hook-entries.js";
import { SERVER_NAME, serverEntry } from "./server-entry.js";

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** Each file of the plugins and their marketplaces, by its path in the repository. */
export function pluginFiles({
  version,
  description,
  license,
}: Record<"version" | "description" | "license", string>): Record<string, string> {
  const author = { name: "The CC authors" };
  const manifest = { name: "cc", version, description, author, license };
  const servers = (host: Host) => ({ mcpServers: { [SERVER_NAME]: serverEntry(host, "plugin") } });
  // One file serves every platform, which the command for Windows does.
  const hooks = (host: Host) => addHooks("", "hooks.json", host, "plugin", "win32");
  // The hook answers a command before any model sees it.
  const commands = Object.entries(COMMANDS).flatMap(([name, { about, hint }]) => [
    [
      `plugins/claude/commands/${name}.md`,
      `---\ndescription: ${about}\n${hint ? `argument-hint: "${hint}"\n` : ""}disable-model-invocation: true\n---\n\n/cc:${name} $ARGUMENTS\n`,
    ],
    [`plugins/gemini/commands/cc/${name}.toml`, `description = "${about}"\nprompt = "/cc:${name} {{args}}"\n`],
  ]);
  return {
    ".claude-plugin/marketplace.json": json({
      name: "cc-context",
      owner: author,
      description,
      plugins: [{ name: "cc", source: "./plugins/claude", description }],
    }),
    "plugins/claude/.claude-plugin/plugin.json": json(manifest),
    "plugins/claude/.mcp.json": json(servers(claude)),
    "plugins/claude/hooks/hooks.json": hooks(claude),
    ".agents/plugins/marketplace.json": json({
      name: "cc-context",
      plugins: [{ name: "cc", source: { source: "local", path: "./plugins/codex" } }],
    }),
    "plugins/codex/.codex-plugin/plugin.json": json({ ...manifest, mcpServers: "./.mcp.json" }),
    "plugins/codex/.mcp.json": json(servers(codex)),
    "plugins/codex/hooks/hooks.json": hooks(codex),
    "plugins/gemini/gemini-extension.json": json({ name: "cc", version, description, ...servers(gemini) }),
    "plugins/gemini/hooks/hooks.json": hooks(gemini),
    ...Object.fromEntries(commands),
  };
}
