import { describe, expect, it } from "vitest";
import { findCommand } from "../../apps/cli/src/frame/find-command.js";
import { commonFlags } from "../../apps/cli/src/frame/flags.js";
import { parseWords, readArguments, readFlags } from "../../apps/cli/src/frame/parse-words.js";
import { allCommands } from "./all-commands.js";
import { workbench } from "./workbench.js";

/** The words that a shell would hand to ccx. */
function wordsOf(example: string): string[] {
  const words: string[] = example.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  const redirect = words.findIndex((word) => /^>>?$/.test(word));
  const end = redirect < 0 ? undefined : redirect;
  return words.slice(words.indexOf("ccx") + 1, end).map((word) => word.replace(/^["']|["']$/g, ""));
}

describe("the command line's surface", () => {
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
