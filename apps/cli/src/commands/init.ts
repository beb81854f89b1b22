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
    "dry-run": toggle("Say what would change, and change nothing."),
    remove: toggle("Take out what init added. Your conversations and the plan stay."),
  },
  examples: ["ccx init", "ccx init --host claude --dry-run"],
  run: ({ world }, _, { host, "dry-run": dryRun, remove }) =>
    init({ world, hosts: host.length > 0 ? host : undefined, dryRun, remove, self: thisProgram }),
  show: (report) => formatInit(report),
});
