import { addToken, clientSettings, closeOnSignal, serve } from "@cc/server";
import { defineCommand } from "../frame/command.js";
import { integer, names, text, toggle } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { usageError } from "../frame/usage-error.js";
import { toolsFlag } from "../input/tools-flag.js";
import { version } from "../version.js";

export const command = defineCommand({
  about:
    "Serve MCP at /mcp and /sse/, and every tool as POST /v1/NAME, until interrupted.\n" +
    "Prints its address and a client's settings on stdout, and one line a request on stderr.",
  flags: {
    port: integer("The port; 0 takes a free one. Default: 8001.", 0, 65_535),
    host: text("ADDRESS", "The address to listen on. Any but loopback needs CCX_TOKENS_FILE. Default: 127.0.0.1."),
    tools: toolsFlag,
    "allow-host": names("NAME", "Accept this name in the Host header, as behind a proxy."),
    "rate-limit": integer("Requests a minute for each caller; 0 for no limit. Default: 6000."),
    "no-token": toggle("Ask for no token. Every account on this machine can then read and erase your data."),
    "add-token": text("USER", "Add a token for this user to CCX_TOKENS_FILE, print it, and serve nothing."),
  },
  examples: ["ccx serve --port 8001", "CCX_TOKENS_FILE=tokens.json ccx serve --add-token ci"],
  async run(call, _, flags) {
    const { port, host, tools, "allow-host": allowedHosts, "rate-limit": rateLimit, "no-token": noToken } = flags;
    const user = flags["add-token"];
    if (user !== undefined) return { user, token: newToken(call, user) };
    const log = (line: string) => call.say(line);
    const server = await serve({
      settings: call.settings,
      port,
      host,
      tools,
      allowedHosts,
      rateLimit,
      noToken,
      version,
      log,
    });
    const closed = closeOnSignal(server);
    const { url, owner } = server;
    const { stdout } = call.shell;
    const client = owner && clientSettings(new URL("/mcp", url), owner, stdout);
    if (call.json)
      stdout.write(`${JSON.stringify({ url, token_file: owner?.file, mcpServers: client?.mcpServers })}\n`);
    else stdout.write(client ? `${url}\n${client.text}\n` : `${url}\n`);
    await closed;
    return undefined;
  },
  show: (added) => added?.token ?? "",
});

function newToken({ settings: { tokensFile, options } }: Invocation, user: string): string {
  if (!tokensFile) throw usageError("Set CCX_TOKENS_FILE to the file that is to hold the tokens.");
  return addToken({ file: tokensFile, user, namespace: options.namespace, root: options.root });
}
