import type { TidyResult } from "@cc/project-context";
import { defineCommand } from "../frame/command.js";

export const command = defineCommand({
  about:
    "Take one off the ttl of each note and reference, and archive those that have run out.\n" +
    "Also archives old done tasks, and drops agents that have been silent for 7 days.",
  examples: ["ccx tidy"],
  run: (call) => call.operation<Omit<TidyResult, "plan">>("tidy", {}),
  show({ archived: { notes, references, tasks }, agents }, screen) {
    const ids = [...notes, ...references, ...tasks];
    return [
      `Aged the notes and references by one. ${ids.length > 0 ? `Archived ${ids.join(", ")}.` : "Nothing to archive."}`,
      ...(agents.length > 0 ? [`Dropped silent agents: ${agents.join(", ")}.`] : []),
    ].flatMap(screen.wrap);
  },
});
