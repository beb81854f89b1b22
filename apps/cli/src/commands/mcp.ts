import { serveStdio } from "@cc/mcp";
import { resolveSettings } from "@cc/settings";
import { defineCommand } from "../frame/command.js";
import { toolsFlag } from "../input/tools-flag.js";

export const command = defineCommand({
  about: "Serve MCP on stdin and stdout until the client closes them. The cc-mcp command does the same.",
  flags: { tools: toolsFlag },
  examples: ["ccx mcp --tools compact"],
  async run(call, _, { tools = "all" }) {
    await serveStdio({
      tools,
      env: call.world.env,
      settings: (hint) => resolveSettings({ ...call.world, ...hint, flagsFromHost: true }),
      log: (line) => call.say(line),
    });
  },
});
