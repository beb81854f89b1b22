import { MESSAGE } from "@cc/core/internal";
import { defineCommand } from "../frame/command.js";
import { flagOf, text } from "../frame/flags.js";
import { usageError } from "../frame/usage-error.js";
import { DEFAULT_SESSION } from "../input/choose-session.js";
import { textOrStdin } from "../input/read-input.js";
import { readTranscript } from "../input/read-transcript.js";
import { count } from "../terminal/phrases.js";
import { showChanges } from "../views/changes.js";

export const command = defineCommand({
  about: "Record a message, and keep the goal and rules in it. With no TEXT, reads it from stdin.",
  args: ["[TEXT...]"],
  flags: {
    session: text("ID", `The session to write to. Default: ${DEFAULT_SESSION}.`),
    role: flagOf(MESSAGE.role, "Who said it. Default: user.", "ROLE"),
    id: text("ID", "The message's own id. One seen before changes nothing, so a retry is safe."),
    speaker: text("NAME", "The speaker's name, which recall also searches."),
    file: text("TRANSCRIPT", "Record a transcript: JSON Lines, a JSON array or a host's log; - for stdin."),
  },
  examples: ['ccx observe "Never edit the legacy folder."', "ccx observe --session checkout --file chat.jsonl"],
  async run(call, [typed], { session: name = DEFAULT_SESSION, file, role, id, speaker }) {
    if (file !== undefined) {
      if ([typed, role, id, speaker].some((value) => value !== undefined)) {
        throw usageError("--file takes the place of TEXT, --role, --id and --speaker. Give one or the other.");
      }
      return { session: name, ...(await readTranscript(call, await call.session(name), file)) };
    }
    const message = { role: role ?? "user", text: await textOrStdin(call, typed), id, speaker };
    const observation = await (await call.session(name)).observe(message);
    if (observation.fallback) call.say(`Classified offline, since the LLM failed: ${observation.fallback}`);
    return { session: name, ...observation };
  },
  show(result, screen) {
    if ("messages" in result) {
      const known = result.duplicates > 0 ? ` ${count(result.duplicates, "message")} had been recorded before.` : "";
      return `Recorded ${count(result.added, "message")} in session ${result.session}.${known}`;
    }
    const place = `turn ${result.turn} of session ${result.session}`;
    if (result.duplicate) return `Already recorded as ${place}.`;
    return [
      `Recorded ${place}. ${screen.paint("dim", result.intents.join(", "))}`,
      ...showChanges(result.changes, screen),
      ...result.unsure.flatMap((words) => screen.wrap(`May set or lift a rule; "ccx rule" settles it: "${words}"`)),
    ];
  },
});
