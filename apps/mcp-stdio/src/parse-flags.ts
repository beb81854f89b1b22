import { parseArgs } from "node:util";
import { parseToolSet } from "@cc/core/operations";

export const HELP = `Usage: cc-mcp [options]

An MCP server that keeps a user's goal and rules, and the project's plan, in front of an agent.

Options:
  --tools SET       all (default), compact, cc-mcp or ccontext
  --root DIR        the project's folder (default: CCONTEXT_ROOT, the client's root, or found from here)
  --env-file FILE   read settings such as CLASSIFIER_API_URL from this file
  --transport NAME  stdio (default), or sse or http: both listen, with /sse/ and /mcp
  --host ADDRESS    where to listen (default: 127.0.0.1)
  --port N          (default: 8001)
  --no-token        listen without a token, open to every account on this machine
  -h, --help        show this help
  -v, --version     show the version

Example, in an MCP client's settings:
  { "mcpServers": { "cc": { "command": "cc-mcp", "args": ["--root", "/path/to/project"] } } }`;

const TRANSPORTS = ["stdio", "sse", "http", "streamable-http"];

export type Flags = ReturnType<typeof parseFlags>;

/** Throws on wrong usage. */
export function parseFlags(args: string[]) {
  const { values } = parseArgs({
    args,
    options: {
      tools: { type: "string" },
      root: { type: "string" },
      "env-file": { type: "string" },
      transport: { type: "string", default: "stdio" },
      host: { type: "string" },
      port: { type: "string" },
      "no-token": { type: "boolean" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  const { root, host, port, help, version, "no-token": noToken } = values;
  const transport = values.transport.toLowerCase();
  if (!TRANSPORTS.includes(transport)) throw new Error(`Unknown transport "${transport}". Use stdio, sse or http.`);
  const listens = transport !== "stdio";
  if (!listens && (host ?? port ?? noToken) !== undefined)
    throw new Error("--host, --port and --no-token need --transport sse or http.");
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65_535)) {
    throw new Error(`--port is "${port}". Give a number from 0 to 65535.`);
  }
  return {
    tools: parseToolSet(values.tools),
    place: { root, envFile: values["env-file"] },
    listen: listens
      ? {
          path: transport === "sse" ? "/sse/" : "/mcp",
          host,
          noToken,
          port: port === undefined ? undefined : Number(port),
        }
      : undefined,
    help,
    version,
  };
}
