import { closeOnSignal, openInBrowser, serveBoard } from "@cc/server";
import { defineCommand } from "../frame/command.js";
import { integer, toggle } from "../frame/flags.js";

export const command = defineCommand({
  about:
    "Open the board in a browser: the plan, who holds what, and each session's brief and rules.\n" +
    "It listens on loopback until interrupted. The address that it prints holds its access token.",
  flags: {
    port: integer("The port. Default: a free one.", 0, 65_535),
    "no-open": toggle("Only print the address."),
  },
  examples: ["ccx board", "ccx board --no-open --port 8002"],
  async run(call, _, { port, "no-open": noOpen }) {
    const server = await serveBoard({ settings: call.settings, port });
    const closed = closeOnSignal(server);
    call.announce(server.url);
    const opened = !noOpen && (await openInBrowser(server.url, call.settings.state, closed));
    call.say(
      `${opened ? "The board is open in your browser, and at that address" : "Open that address in a browser"}. Ctrl+C stops it.`,
    );
    await closed;
  },
});
