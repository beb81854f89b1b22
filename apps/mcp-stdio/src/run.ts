import { describeFailure } from "@cc/core/operations";
import { resolveSettings } from "@cc/settings";
import manifest from "../package.json" with { type: "json" };
import { type Flags, HELP, parseFlags } from "./parse-flags.js";

const log = (line: string) => console.error(`cc-mcp: ${line}`);

async function start({ tools, place, listen }: Flags): Promise<void> {
  const world = { env: process.env, cwd: process.cwd(), flags: place, flagsFromHost: true };
  if (listen) {
    const { clientSettings, closeOnSignal, serve } = await import("@cc/server");
    const settings = resolveSettings(world);
    const server = await serve({ ...listen, settings, tools, version: manifest.version, log: console.error });
    log(`listening on ${new URL("/sse/", server.url)} and ${new URL("/mcp", server.url)}`);
    const url = new URL(listen.path, server.url);
    if (server.owner) console.log(clientSettings(url, server.owner, process.stdout).text);
    return closeOnSignal(server);
  }
  const { serveStdio } = await import("@cc/mcp");
  if (process.stdin.isTTY) log("waiting for an MCP client on stdin. Ctrl-C stops it; --help says more.");
  return serveStdio({ tools, env: world.env, settings: (hint) => resolveSettings({ ...world, ...hint }), log });
}

/** Returns the exit code: 0 fine, 1 failed, 2 wrong usage. */
export async function run(args: string[]): Promise<number> {
  let flags: Flags | undefined;
  try {
    flags = parseFlags(args);
    if (flags.help || flags.version) console.log(flags.help ? HELP : manifest.version);
    else await start(flags);
    return 0;
  } catch (error) {
    log(describeFailure(error).error);
    if (flags) return 1;
    console.error("See cc-mcp --help.");
    return 2;
  }
}
