import { CcError } from "@cc/core";
import { serveStdio } from "@cc/mcp";
import { resolveSettings } from "@cc/settings";
import { defineCommand } from "../frame/command.js";
import { toggle } from "../frame/flags.js";
import { toolsFlag } from "../input/tools-flag.js";

const LEFT_OUT = "The user has left this project out of CC, so its tools do nothing here.";

export const command = defineCommand({
  about: "Serve MCP on stdin and stdout until the client closes them. The cc-mcp command does the same.",
  flags: { tools: toolsFlag, global: toggle("It serves all projects, so it starts no plan in one that has none.") },
  examples: ["ccx mcp --tools compact"],
  async run(call, _, { tools = "all", global }) {
    await serveStdio({
      tools,
      env: call.world.env,
      settings(hint) {
        const settings = resolveSettings({ ...call.world, ...hint, flagsFromHost: true });
        if (settings.leftOut && !hint.readOnly) throw new CcError("FORBIDDEN", LEFT_OUT);
        async function admit(tool: string) {
          if (global && tool === "commit_updates") await (await import("@cc/hosts/setup")).refuseNewPlan(settings);
        }
        return { ...settings, admit };
      },
      log: (line) => call.say(line),
    });
  },
});
