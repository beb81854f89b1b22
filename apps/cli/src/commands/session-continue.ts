import type { Change } from "@cc/core";
import { NEW_UP_TO } from "@cc/core/internal";
import { defineCommand } from "../frame/command.js";
import { text } from "../frame/flags.js";
import { usageError } from "../frame/usage-error.js";
import { chooseSession } from "../input/choose-session.js";
import { showChanges } from "../views/changes.js";

export const continueCommand = defineCommand({
  about: "Have a session take over the goal and rules of another. Default: the last one in this worktree.",
  args: ["[ID]"],
  flags: { session: text("ID", "The session that goes on. Default: the latest active one.") },
  examples: ["ccx session continue", "ccx session continue checkout --session checkout-2"],
  async run(call, [id], flags) {
    const session = await chooseSession(call, flags.session);
    // A conversation exists from its first prompt, so before that the latest one is still the old one.
    const isOld = id === undefined ? ((await session.info())?.turns ?? 0) > NEW_UP_TO : id === session.id;
    if (flags.session === undefined && isOld) {
      throw usageError(
        `The latest session is ${session.id}. Send a first prompt in the new conversation, or name the one that goes on with --session.`,
      );
    }
    return call.operation<{ session_id: string; changes: Change[] }>("continue_session", {
      id,
      session_id: session.id,
    });
  },
  show: ({ session_id, changes }, screen) =>
    changes.length > 0
      ? [`Session ${session_id} takes over:`, ...showChanges(changes, screen)]
      : `There is no goal or rule that session ${session_id} lacks.`,
});
