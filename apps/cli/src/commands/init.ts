import { formatInit, HOST_NAMES, init } from "@cc/hosts/setup";
import { defineCommand } from "../frame/command.js";
import { names, toggle } from "../frame/flags.js";
import { thisProgram } from "../input/this-program.js";

export const command = defineCommand({
  about:
    "Register the MCP server and the hooks with your agent hosts, and set up git's ignore rules and merge driver.\n" +
    "It keeps your other settings, and is safe to repeat.",
  flags: {
    host: { ...names("HOST", "The host to set up. Default: those found in use."), choices: HOST_NAMES },
    global: toggle("Set up your hosts once for all projects, in their user settings."),
    "leave-out": toggle("Turn CC off in this project, however it is set up."),
    "dry-run": toggle("Say what would change, and change nothing."),
    remove: toggle("Take out what init added. Your conversations and the plan stay."),
  },
  examples: ["ccx init", "ccx init --global", "ccx init --host claude --dry-run"],
  run: ({ world }, _, { host, global, "leave-out": leaveOut, "dry-run": dryRun, remove }) =>
    init({ world, hosts: host.length > 0 ? host : undefined, global, leaveOut, dryRun, remove, self: thisProgram }),
  show: (report) => formatInit(report),
});
