import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs the bin, and at exit saves the hook's bytecode: what it started with and what it has compiled since. */
const SAVE_AT_EXIT = `
// Bytecode is saved with the flags of the moment, so the loader must not change them.
process.binding = () => ({ setFlagsFromString() {} });
const { Script } = vm;
vm.Script = class extends Script {
  constructor(source, options) {
    super(source, options);
    const save = () => fs.writeFileSync(options.filename + ".cache", this.createCachedData());
    if (options.filename.endsWith("answer-hook.js")) process.on("exit", save);
  }
};
require(process.argv[1]);`;

const USUAL_CALLS = [
  { hook_event_name: "UserPromptSubmit", prompt: "Add a search box to the header, and never edit the vendor/ folder." },
  { hook_event_name: "UserPromptSubmit", prompt: "Why does the test in src/search.ts fail after 2 runs?" },
  { hook_event_name: "UserPromptSubmit", prompt: "The search box should be 300 px wide instead." },
  { hook_event_name: "PreToolUse", tool_name: "Edit", tool_input: { file_path: "src/search.ts" } },
  { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "npm test > test.log" } },
  { hook_event_name: "Stop", last_assistant_message: "The test passes now." },
];

/** Replaces the hook's bytecode with that of the functions which usual calls run. It loads in half the time. */
export function warmHook(bin: string): void {
  const home = mkdtempSync(join(tmpdir(), "cc-build-"));
  try {
    mkdirSync(join(home, "context/rules"), { recursive: true });
    const rule = "id: r1\ntext: Keep out\ndeny_paths:\n- old/**\ndeny_commands:\n- git push\n";
    writeFileSync(join(home, "context/rules/r1.yaml"), rule);
    rmSync(join(bin, "../chunks/answer-hook.js.cache"));
    for (const call of USUAL_CALLS) {
      execFileSync(process.execPath, ["-e", SAVE_AT_EXIT, bin, "hook", "claude"], {
        input: JSON.stringify({ session_id: "build", ...call }),
        env: { CCX_HOME: join(home, "state"), CCONTEXT_ROOT: home },
      });
    }
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
