import { execFileSync, spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { workbench } from "./workbench.js";

/** What each shell offers at the end of a line. zsh completes only in its editor, so there `compadd` just prints. */
const OFFERS: Record<string, (line: string) => string> = {
  bash(line) {
    const words = line.split(" ").map((word) => `'${word}'`);
    const call = `_ccx ccx ${words.at(-1)} ${words.at(-2)}`;
    return `COMP_WORDS=(${words.join(" ")}); COMP_CWORD=${words.length - 1}; ${call}; printf '%s\\n' "\${COMPREPLY[@]}"`;
  },
  zsh: (line) => `compadd() { shift; print -l -- "$@" }; words=("\${(@s/ /):-${line}}"); CURRENT=$#words; _ccx`,
  fish: (line) => `complete -C '${line}' | string split -f1 \\t`,
};

describe.each(Object.entries(OFFERS))("completion in %s", (shell, offers) => {
  const missing = spawnSync(shell, ["-c", "true"]).status !== 0;
  if (missing) console.warn(`Skipping completion in ${shell}, which is not installed.`);

  it.skipIf(missing)("offers commands, verbs, flags and their choices", async () => {
    const { ccx, env, root, write } = workbench();
    write("script", await ccx("completion", shell));
    const offered = (line: string) =>
      execFileSync(shell, ["-c", `source ./script; ${offers(line)}`], {
        cwd: root,
        env: { HOME: env.HOME, PATH: process.env.PATH },
        encoding: "utf8",
      }).split("\n");
    expect(offered("ccx le")).toContain("learn");
    expect(offered("ccx rule ")).toContain("suggestions");
    expect(offered("ccx rule add --deny")).toContain("--deny-path");
    expect(offered("ccx rule list --")).not.toContain("--deny-path");
    expect(offered("ccx rule add x --scope ")).toContain("global");
  });
});
