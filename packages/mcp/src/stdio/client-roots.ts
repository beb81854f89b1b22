import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  inputRequired,
  inputResponse,
  type Root,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { ProjectSettings, StdioOptions } from "./types.js";

const ROOTS_TIMEOUT_MS = 3000;

/** Finds the project. The client's roots count only when no flag, variable or host has named a folder. */
export function createClientRoots({ settings, env }: StdioOptions, atStart: ProjectSettings) {
  const named = env?.CLAUDE_PROJECT_DIR;
  const matter = atStart.rootFrom === "search" || atStart.rootFrom === "cwd";
  let answered: Root[] | undefined;

  async function ask(server?: Server): Promise<Root[]> {
    if (!matter || !server?.getClientCapabilities()?.roots) return [];
    return (await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).catch(() => ({ roots: [] }))).roots;
  }

  return {
    /** Whether `settings` would give its final answer. */
    known: (server?: Server) => server !== undefined && (!matter || !!answered || !!server.getClientVersion()),

    /** From the 2026 revision on, a server sends no request. It puts its question in the reply to the first call. */
    question({ mcpReq: { envelope, inputResponses } }: ServerContext) {
      if (!matter || answered || !envelope) return undefined;
      const { roots } = Reflect.get(envelope, CLIENT_CAPABILITIES_META_KEY) as ClientCapabilities;
      if (roots && !inputResponses) return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
      const response = inputResponse(inputResponses, "roots");
      answered = response.kind === "roots" ? response.roots : [];
      return undefined;
    },

    async settings(server?: Server): Promise<ProjectSettings> {
      const roots = answered ?? (await ask(server));
      const local = roots.find(({ uri }) => settings({ hostRoot: uri, readOnly: true }).rootFrom === "host");
      return settings({ hostRoot: local?.uri ?? named });
    },
  };
}
