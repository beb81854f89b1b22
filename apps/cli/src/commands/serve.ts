import { addToken, closeOnSignal, serve } from "@cc/server";
import { defineCommand } from "../frame/command.js";
import { integer, names, text } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { usageError } from "../frame/usage-error.js";
import { toolsFlag } from "../input/tools-flag.js";
import { version } from "../version.js";

export const command = defineCommand({
  about:
    "Serve MCP at /mcp and /sse/, and every tool as POST /v1/NAME, until interrupted.\n" +
    "Prints its address on stdout and one line a request on stderr.",
  flags: {
    port: integer("The port; 0 takes a free one. Default: 8001.", 0, 65_535),
    host: text("ADDRESS", "The address to listen on. Any but loopback needs tokens. Default: 127.0.0.1."),
    tools: toolsFlag,
    "allow-host": names("NAME", "Accept this name in the Host header, as behind a proxy."),
    "rate-limit": integer("Requests a minute for each caller; 0 for no limit. Default: 6000."),
    "add-token": text("USER", "Add a token for this user to CCX_TOKENS_FILE, print it, and serve nothing."),
  },
  examples: ["ccx serve --port 8001", "CCX_TOKENS_FILE=tokens.json ccx serve --add-token ci"],
  async run(call, _, { port, host, tools, "allow-host": allowedHosts, "rate-limit": rateLimit, "add-token": user }) {
    if (user !== undefined) return { user, token: newToken(call, user) };
    const log = (line: string) => call.say(line);
    const server = await serve({ settings: call.settings, port, host, tools, allowedHosts, rateLimit, version, log });
    const closed = closeOnSignal(server);
    call.announce(server.url);
    await closed;
    return undefined;
  },
  show: (added) => added?.token ?? "",
});

function newToken({ settings: { tokensFile, options } }: Invocation, user: string): string {
  if (!tokensFile) throw usageError("Set CCX_TOKENS_FILE to the file that is to hold the tokens.");
  return addToken({ file: tokensFile, user, namespace: options.namespace, root: options.root });
}
