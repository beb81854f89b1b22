import { check, formatCheck } from "@cc/hosts/check";
import { defineCommand } from "../frame/command.js";
import { text, toggle } from "../frame/flags.js";

export const command = defineCommand({
  about:
    "Hold the uncommitted changes against the project's guards, and validate context/.\n" +
    "Exits with 1 on a fault, for CI and pre-commit hooks.",
  flags: {
    staged: toggle("Check only what is staged."),
    base: text("REF", "Check what changed since this commit or branch."),
  },
  examples: ["ccx check --staged", "ccx check --base origin/main"],
  run: ({ world }, _, { staged, base }) => check({ world, staged, base }),
  show: (report) => formatCheck(report),
  failed: ({ ok }) => !ok,
});
