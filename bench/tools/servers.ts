import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

export const inRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A file of the package as `npm pack` makes it. `bench/run.ts` unpacks that first. */
export const packed = (path: string) => inRepository(`.cache/packed/package/${path}`);

const node = process.execPath;
const backlog = inRepository(".cache/peers/node_modules/backlog.md/cli.js");

/** Each server as its own manual starts it. */
const COMMANDS = {
  CC: [node, packed("dist/cc-mcp/cc-mcp.cjs")],
  "server-memory": [node, inRepository(".cache/peers/node_modules/.bin/mcp-server-memory")],
  "backlog.md": [node, backlog, "mcp", "start"],
  "ccontext-mcp": [inRepository(".cache/ccontext/bin/ccontext-mcp")],
} satisfies Record<string, [string, ...string[]]>;

export type ServerName = keyof typeof COMMANDS;

/** Inherited variables can slow a start, so each process gets only these. */
export const environment = (folder: string) => ({
  PATH: process.env.PATH ?? "",
  HOME: folder,
  CCX_HOME: join(folder, "state"),
  CCONTEXT_ROOT: folder,
  MEMORY_FILE_PATH: join(folder, "memory.jsonl"),
});

/** Makes an empty project for one server, and installs the peers if need be. */
export function makeProject(parent: string, name: ServerName): string {
  if (name !== "CC") execFileSync(inRepository(".ci/install-peers"), { stdio: [0, 2, 2] });
  const folder = join(parent, name);
  mkdirSync(folder, { recursive: true });
  const options = { cwd: folder, env: environment(folder), stdio: "ignore" } as const;
  execFileSync("git", ["init"], options);
  // Its look at other branches is off, which is its fastest setting.
  const quickest = ["--integration-mode", "none", "--check-branches", "false", "--include-remote", "false"];
  if (name === "backlog.md") execFileSync(node, [backlog, "init", "bench", "--defaults", ...quickest], options);
  return folder;
}

export type RunningServer = Awaited<ReturnType<typeof startServer>>;

export async function startServer(name: ServerName, folder: string) {
  const [command, ...args] = COMMANDS[name];
  const transport = new StdioClientTransport({
    command,
    args,
    cwd: folder,
    env: environment(folder),
    stderr: "ignore",
  });
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(transport);
  return {
    client,
    /** Fails unless the reply holds `expected`, so that no quick error is timed as a success. */
    async call(tool: string, input: Record<string, unknown>, expected: string): Promise<void> {
      const reply = await client.callTool({ name: tool, arguments: input }, undefined, { timeout: 600_000 });
      const text = (reply.content as { text?: string }[])[0]?.text ?? "";
      if (reply.isError || !text.includes(expected)) throw new Error(`${name} ${tool}: ${text.slice(0, 300)}`);
    },
    /** The peak where the system keeps it, else the present size. */
    megabytes(): number {
      const status = `/proc/${transport.pid}/status`;
      const kibibytes = existsSync(status)
        ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1]
        : execFileSync("ps", ["-o", "rss=", "-p", String(transport.pid)]);
      return (Number(kibibytes) * 1024) / 1e6;
    },
  };
}

/** Runs `work` with the servers up, and stops them whatever happens. */
export async function withServers<T>(
  work: (start: (name: ServerName, folder: string) => Promise<RunningServer>) => Promise<T>,
): Promise<T> {
  const running: RunningServer[] = [];
  try {
    return await work(async (name, folder) => {
      const server = await startServer(name, folder);
      running.push(server);
      return server;
    });
  } finally {
    await Promise.all(running.map(({ client }) => client.close()));
  }
}
