import { defineCommand } from "../frame/command.js";
import { toggle } from "../frame/flags.js";
import { chooseSession, sessionFlag, sessionToRead } from "../input/choose-session.js";
import { textOrStdin } from "../input/read-input.js";
import { styled } from "../terminal/table.js";
import { showChanges } from "../views/changes.js";

export const command = defineCommand({
  about: "Show what a conversation is working towards, set it in your own words, or finish it.",
  args: ["[TEXT...]"],
  flags: { session: sessionFlag, done: toggle("Finish the present goal. With TEXT, that is the next one.") },
  examples: ["ccx goal", 'ccx goal "Move the uploads to object storage"', "ccx goal --done"],
  async run(call, [typed], { session, done }) {
    const text = typed && (await textOrStdin(call, typed));
    if (text || done) {
      const requests = [
        ...(done ? [{ action: "done" as const }] : []),
        ...(text ? [{ action: "goal" as const, text }] : []),
      ];
      return (await chooseSession(call, session)).remember(requests);
    }
    const { items } = await (await sessionToRead(call, session)).brief({ rulesOnly: true, budget: 100_000 });
    const goals = items.flatMap(({ kind, id, text }) => (kind === "goal" ? { id, text } : []));
    return call.orAdvise(goals, 'This session has no goal. "ccx goal TEXT" sets one.');
  },
  show: (result, screen) =>
    "changes" in result
      ? showChanges(result.changes, screen)
      : screen.table(result.map(({ id, text }, at) => [styled("cyan", id), at === 0 ? "now" : "earlier", text])),
});
