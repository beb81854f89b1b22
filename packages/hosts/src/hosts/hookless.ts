import { join } from "node:path";
import type { UserPlace } from "./host.js";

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

/** The platform's folder for application settings. */
export function settingsFolder({ env, homeDir, platform }: UserPlace): string {
  if (platform === "win32") return env.APPDATA || join(homeDir, "AppData", "Roaming");
  if (platform === "darwin") return join(homeDir, "Library", "Application Support");
  return env.XDG_CONFIG_HOME || join(homeDir, ".config");
}
