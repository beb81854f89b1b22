import { runHook } from "@cc/hosts/hook";
import { defineCommand } from "../frame/command.js";
import { text } from "../frame/flags.js";
import { thisProgram } from "../input/this-program.js";

/** For the help, and for a call with flags before the command's name. Hosts take the short way in `main.ts`. */
export const command = defineCommand({
  about:
    "Answer one hook call: the host's JSON on stdin, the reply on stdout. ccx init registers it.\n" +
    "HOST is claude, codex, gemini, copilot, qwen, opencode, cursor or vscode.\n" +
    "It exits with 0 even on a fault, which ccx doctor then shows.",
  args: ["HOST"],
  flags: { via: text("SETUP", "The set-up that runs it, so that an event from two is handled once.") },
  examples: [`echo '{"hook_event_name": "SessionStart", "session_id": "s1"}' | ccx hook claude`],
  async run({ shell, world }, [host], { via }) {
    shell.stdout.write(await runHook({ host, via, stdin: shell.stdin, world, self: thisProgram }));
  },
});
