import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { Command } from "../../apps/cli/src/frame/command.js";
import { findCommand } from "../../apps/cli/src/frame/find-command.js";
import { commonFlags, type Flags } from "../../apps/cli/src/frame/flags.js";
import { explainFlag, spellFlag, usageOf } from "../../apps/cli/src/frame/help.js";
import { parseWords, readArguments, readFlags } from "../../apps/cli/src/frame/parse-words.js";
import { allCommands, pages } from "./all-commands.js";
import { workbench } from "./workbench.js";

const MANUAL = "../../docs/cli.md";
const MARKER = "<!-- Made from the commands' own help. To update: npx vitest run test/cli/surface -u -->";

const spellAll = (flags: Flags = {}) =>
  Object.entries(flags).map(([name, flag]) => `  ${spellFlag(name, flag)} ${flag.choices?.join("|") ?? ""}`.trimEnd());

function reference(path: string[], command: Command): string[] {
  const rows = Object.entries(command.flags ?? {}).map(
    ([name, flag]) => `- \`${spellFlag(name, flag)}\`: ${explainFlag(flag).replaceAll("*", "\\*")}`,
  );
  return [
    `${"#".repeat(path.length + 2)} \`${usageOf(path, command)}\``,
    command.about.replaceAll("\n", " "),
    ...(rows.length > 0 ? [rows.join("\n")] : []),
    ["```sh", ...command.examples, "```"].join("\n"),
  ];
}

/** The words that a shell would hand to ccx. */
function wordsOf(example: string): string[] {
  const words: string[] = example.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  const end = words.includes(">") ? words.indexOf(">") : undefined;
  return words.slice(words.indexOf("ccx") + 1, end).map((word) => word.replace(/^["']|["']$/g, ""));
}

describe("the command line's surface", () => {
  it("keeps its commands and flags", async () => {
    const commands = allCommands.flatMap(({ path, command }) => [usageOf(path, command), ...spellAll(command.flags)]);
    const lines = ["every command", ...spellAll(commonFlags), ...commands];
    await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("__snapshots__/commands.txt");
  });

  it("is in the manual as the help has it", async () => {
    const [introduction] = readFileSync(new URL(MANUAL, import.meta.url), "utf8").split(MARKER);
    const blocks = pages.flatMap(({ name, about, commands }) => [
      ...(about ? [`### \`ccx ${name}\``, about] : []),
      ...commands.flatMap(({ path, command }) => reference(path, command)),
    ]);
    await expect(`${introduction}${[MARKER, ...blocks].join("\n\n")}\n`).toMatchFileSnapshot(MANUAL);
  });

  it.each(allCommands)("explains $path, with examples that parse", async ({ path, command }) => {
    const help = await workbench().ccx(...path, "--help");
    for (const part of ["--json", "--root", "--env-file", ...command.examples]) expect(help).toContain(part);

    for (const example of command.examples) {
      const found = await findCommand(wordsOf(example));
      expect(found?.path).toEqual(path);
      const parsed = parseWords(found?.words ?? [], { ...command.flags, ...commonFlags });
      expect(parsed.errors).toEqual([]);
      expect(() => [readArguments(command.args ?? [], parsed), readFlags(command.flags ?? {}, parsed)]).not.toThrow();
    }
  });
});
