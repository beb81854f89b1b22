import { join } from "node:path";
import type { Environment, PathBase } from "@cc/settings";

/** An MCP client with no hooks and no project folder of its own. Its config is the user's, so it is never committed. */
export interface HooklessClient {
  name: "cline" | "claude-desktop";
  label: string;
  /** Inside the platform's folder for application settings. */
  file: string;
  approval: string;
}

export const HOOKLESS_CLIENTS: readonly HooklessClient[] = [
  {
    name: "cline",
    label: "Cline",
    file: "Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json",
    approval: "Check that the server is on under MCP Servers.",
  },
  {
    name: "claude-desktop",
    label: "Claude Desktop",
    file: "Claude/claude_desktop_config.json",
    approval: "Quit it and start it again.",
  },
];

export function configFileOf({ file }: HooklessClient, env: Environment, { homeDir, platform }: PathBase): string {
  if (platform === "win32") return join(env.APPDATA || join(homeDir, "AppData", "Roaming"), file);
  if (platform === "darwin") return join(homeDir, "Library", "Application Support", file);
  return join(env.XDG_CONFIG_HOME || join(homeDir, ".config"), file);
}
