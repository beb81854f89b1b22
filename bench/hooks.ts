// Times whole hook calls with 10,000 turns stored, beside a Node that does nothing. `--cpu` compares CPU time,
// which a busy machine disturbs less. It runs the built command, so build first.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inTempFolder, race } from "./tools/measure.js";
import { formatResults } from "./tools/result.js";
import { topicAt, turnAt, userMessage } from "./tools/sample-text.js";

const CCX = fileURLToPath(new URL("../apps/cli/dist/ccx.cjs", import.meta.url));
const TURNS = 10_000;
const ROUNDS = 61;

await inTempFolder(async (home) => {
  const root = join(home, "shop");
  mkdirSync(root);
  execFileSync("git", ["init", "--quiet"], { cwd: root });
  // Inherited variables can slow a bare Node, which would flatter the ratio.
  const node = (args: string[], input = "") =>
    execFileSync(process.execPath, args, { cwd: root, env: { HOME: home }, input, encoding: "utf8", stdio: "pipe" });
  const hook = (event: string, fields: object) =>
    node(
      [CCX, "hook", "claude"],
      JSON.stringify({ hook_event_name: event, session_id: "bench", cwd: root, ...fields }),
    );
  const tool = (name: string, input: object) => hook("PreToolUse", { tool_name: name, tool_input: input });

  const transcript = join(home, "chat.jsonl");
  writeFileSync(transcript, Array.from({ length: TURNS }, (_, index) => JSON.stringify(turnAt(index))).join("\n"));
  node([CCX, "observe", "--session", "bench", "--file", transcript]);
  const guard = ["--deny-path", "legacy/**", "--deny-command", "git push --force"];
  node([CCX, "rule", "add", "Legacy is frozen", "--scope", "project", ...guard]);
  if (!tool("Write", { file_path: "legacy/a.js" }).includes('"deny"')) throw new Error("The guard did not hold.");

  const contenders = {
    bare: () => node(["-e", "0"]),
    prompt: (round: number) => hook("UserPromptSubmit", { prompt: userMessage(TURNS + round) }),
    question: (round: number) => hook("UserPromptSubmit", { prompt: `Where is the ${topicAt(round)} defined?` }),
    rule: (round: number) =>
      hook("UserPromptSubmit", { prompt: `From now on, keep the cart timeout under ${100 + round} seconds.` }),
    edit: () => tool("Edit", { file_path: join(root, "src/cart.ts") }),
    command: () => tool("Bash", { command: "npm test -- cart > test.log" }),
    start: () => hook("SessionStart", { source: "compact" }),
  };
  const times = process.argv.includes("--cpu") ? cpuTimes(contenders) : await race({ rounds: ROUNDS }, contenders);
  // A hook that fails is quick, and exits 0 all the same.
  if (node([CCX, "doctor"]).includes(" of kind ")) throw new Error("A hook failed, so its time means nothing.");

  const beside = { against: "node -e 0", base: times.bare };
  console.log(
    formatResults([
      { what: "Prompt hook, mixed prompts", value: times.prompt, ...beside, target: 2 },
      { what: "Prompt hook, a question", value: times.question, ...beside, target: 2 },
      { what: "Prompt hook, replacing a rule", value: times.rule, ...beside, target: 2 },
      { what: "Pre-tool hook, an edit", value: times.edit, ...beside, target: 2 },
      { what: "Pre-tool hook, a command", value: times.command, ...beside, target: 2 },
      { what: "Start hook, with the brief", value: times.start, ...beside },
    ]),
  );
});

/** The mean CPU time of each contender's processes, from Linux's account of this one's children. */
function cpuTimes<Name extends string>(contenders: Record<Name, (round: number) => unknown>): Record<Name, number> {
  const childMs = () => {
    const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1]?.split(" ") ?? [];
    return (Number(fields[13]) + Number(fields[14])) * 10;
  };
  const totals = new Map<string, number>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of Object.keys(contenders) as Name[]) {
      const before = childMs();
      contenders[name](round);
      totals.set(name, (totals.get(name) ?? 0) + (childMs() - before) / ROUNDS);
    }
  }
  return Object.fromEntries(totals) as Record<Name, number>;
}
