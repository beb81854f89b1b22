import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { ProjectSettings, StdioOptions } from "./types.js";

const ROOTS_TIMEOUT_MS = 3000;

/** The project's settings. The client's roots count only when no flag, variable or host has named a folder. */
export async function chooseSettings(server: Server, { settings, env }: StdioOptions): Promise<ProjectSettings> {
  const named = env?.CLAUDE_PROJECT_DIR;
  const { rootFrom } = settings({ hostRoot: named, readOnly: true });
  if ((rootFrom === "search" || rootFrom === "cwd") && server.getClientCapabilities()?.roots) {
    const { roots } = await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).catch(() => ({ roots: [] }));
    const local = roots.find(({ uri }) => settings({ hostRoot: uri, readOnly: true }).rootFrom === "host");
    if (local) return settings({ hostRoot: local.uri });
  }
  return settings({ hostRoot: named });
}
