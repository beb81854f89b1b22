import { check, formatCheck } from "@cc/hosts/check";
import { defineCommand } from "../frame/command.js";
import { text, texts, toggle } from "../frame/flags.js";
import { usageError } from "../frame/usage-error.js";
import { chooseSession } from "../input/choose-session.js";

interface Trial {
  ok: boolean;
  verdicts: { decision: "deny" | "ask"; match: string; rule: { id: string; text: string; scope: string } }[];
}

function formatTrial({ verdicts }: Trial): string {
  const lines = verdicts.map(({ decision, match, rule }) => {
    const verb = decision === "deny" ? "is denied by" : "may break";
    return `${JSON.stringify(match)} ${verb} ${rule.scope} rule ${rule.id}: ${JSON.stringify(rule.text)}`;
  });
  return lines.join("\n") || "Allowed: no guard forbids this.";
}

export const command = defineCommand({
  about:
    "Hold the uncommitted changes against the project's guards, and validate context/.\n" +
    "With --command or --path, say which rule would deny that action. Nothing is run.\n" +
    "Exits with 1 on a fault or a denial, for CI and pre-commit hooks.",
  flags: {
    staged: toggle("Check only what is staged."),
    base: text("REF", "Check what changed since this commit or branch."),
    command: text("TEXT", "Try the guards on this command line."),
    path: texts("PATH", "Try the guards on a write to this file."),
    session: text("ID", "Whose rules to try, beside the personal and project ones. Default: the latest active one."),
  },
  examples: ["ccx check --staged", "ccx check --base origin/main", 'ccx check --command "git push -f"'],
  async run(call, _, { staged, base, command, path: paths, session }) {
    if (command === undefined && paths.length === 0) return check({ world: call.world, staged, base });
    if (staged || base !== undefined)
      throw usageError("--command and --path try one action, so leave out --staged and --base.");
    const { root } = call.settings.options;
    // With --root, the working folder may be somewhere else.
    const cwd = call.path(".").startsWith(root) ? call.path(".") : root;
    return call.operation<Trial>("check_action", {
      command,
      paths,
      cwd,
      session_id: (await chooseSession(call, session)).id,
    });
  },
  show: (report) => ("verdicts" in report ? formatTrial(report) : formatCheck(report)),
  failed: ({ ok }) => !ok,
});
