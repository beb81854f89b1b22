import { runMergeDriver } from "@cc/hosts/setup";
import { defineCommand } from "../frame/command.js";

export const command = defineCommand({
  about:
    "Merge two versions of a plan file record by record, into OURS. ccx init registers it with git.\n" +
    "Exits with 1 when a conflict is left.",
  args: ["BASE", "OURS", "THEIRS", "[PATH]"],
  examples: ["ccx merge-driver base.yaml ours.yaml theirs.yaml context/context.yaml"],
  async run(call, [base, ours, theirs, path]) {
    const files = { base: call.path(base), ours: call.path(ours), theirs: call.path(theirs) };
    const outcome = await runMergeDriver({ ...files, path });
    if (outcome.message && !call.json) call.say(outcome.message);
    return outcome;
  },
  show: () => [],
  failed: ({ clean }) => !clean,
});
