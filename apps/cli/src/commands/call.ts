import { describeOperations } from "@cc/core/operations";
import { defineCommand } from "../frame/command.js";
import { toggle } from "../frame/flags.js";
import { didYouMean, usageError } from "../frame/usage-error.js";
import { confirmErasingAll } from "../input/confirm.js";
import { parseJson, readJson, STDIN } from "../input/read-input.js";
import { toJson } from "../terminal/sanitize.js";
import { styled } from "../terminal/table.js";

export const command = defineCommand({
  about: "Run one tool, as an MCP client or the HTTP API would, and print its reply. JSON may be - for stdin.",
  args: ["[TOOL]", "[JSON]"],
  flags: {
    list: toggle("List the tools."),
    schema: toggle("Print TOOL's description and schemas, and run nothing."),
    yes: toggle("Do not ask before forget erases all.", "y"),
  },
  examples: [`ccx call add_note '{"content": "Staging listens on 8443"}'`, "ccx call create_task --schema"],
  async run(call, [name, json], { list, schema, yes }) {
    const tools = describeOperations();
    if (list) return tools.map(({ name, description }) => ({ name, description }));
    if (name === undefined) throw usageError("TOOL is missing. --list shows them all.");
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool) {
      const names = tools.map((candidate) => candidate.name);
      throw usageError(`Unknown tool: ${name}.${didYouMean(name, names)} --list shows them all.`);
    }
    if (schema) return tool;
    const input = json === STDIN ? await readJson(call, STDIN) : parseJson(json ?? "{}", "The input");
    if (name === "forget" && Object(input).all && !yes) await confirmErasingAll(call.shell, Object(input).global);
    return call.operation(name, input);
  },
  show(reply, screen, { list }) {
    if (typeof reply === "string") return reply;
    if (!list || !Array.isArray(reply)) return toJson(reply);
    return screen.table(reply.map(({ name, description }) => [styled("cyan", name), description]));
  },
});
