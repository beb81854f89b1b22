import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import type { Command } from "../../apps/cli/src/frame/command.js";
import { explainFlag, spellFlag, usageOf } from "../../apps/cli/src/frame/help.js";
import { pages } from "../cli/all-commands.js";

const MANUAL = "../../docs/cli.md";
const MARKER = "<!-- Made from the commands' own help. To update: npm run docs -->";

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

it("docs/cli.md is current", async () => {
  const [introduction] = readFileSync(new URL(MANUAL, import.meta.url), "utf8").split(MARKER);
  const blocks = pages.flatMap(({ name, about, commands }) => [
    ...(about ? [`### \`ccx ${name}\``, about] : []),
    ...commands.flatMap(({ path, command }) => reference(path, command)),
  ]);
  await expect(`${introduction}${[MARKER, ...blocks].join("\n\n")}\n`).toMatchFileSnapshot(MANUAL);
});
