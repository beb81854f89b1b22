import { runHook } from "@cc/hosts/hook";
import { defineCommand } from "../frame/command.js";

/** For the help, and for a call with flags before the command's name. Hosts take the short way in `main.ts`. */
export const command = defineCommand({
  about:
    "Answer one hook call: the host's JSON on stdin, the reply on stdout. ccx init registers it.\n" +
    "HOST is claude, codex, gemini, cursor or vscode. It exits with 0 even on a fault, which ccx doctor then shows.",
  args: ["HOST"],
  examples: [`echo '{"hook_event_name": "SessionStart", "session_id": "s1"}' | ccx hook claude`],
  async run({ shell, world }, [host]) {
    shell.stdout.write(await runHook({ host, stdin: shell.stdin, world }));
  },
});
