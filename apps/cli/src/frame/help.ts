import { catalog } from "../commands/index.js";
import type { Screen } from "../terminal/screen.js";
import type { Command, Group } from "./command.js";
import { commonFlags, type Flag, type Flags } from "./flags.js";

export function usageOf(path: string[], { args = [] }: Command): string {
  return ["ccx", ...path, ...args].join(" ");
}

export function spellFlag(name: string, { short, placeholder }: Flag<unknown>): string {
  return `${short ? `-${short}, ` : ""}--${name}${placeholder ? ` ${placeholder}` : ""}`;
}

/** The choices go at the end of the first sentence. */
export function explainFlag({ help, choices }: Flag<unknown>): string {
  return choices ? help.replace(".", `: ${choices.join(", ")}.`) : help;
}

export function mainHelp(screen: Screen): string[] {
  const width = Math.max(...catalog.map(({ name }) => name.length));
  const topics = [...new Set(catalog.map(({ topic }) => topic))].flatMap((topic) => {
    const rows = catalog.filter((entry) => entry.topic === topic).map((it) => [it.name, it.summary]);
    return section(screen, topic, rows, width);
  });
  return [
    ...screen.wrap("Keeps your goal, your rules and the project's plan in front of AI agents."),
    "",
    "Usage: ccx COMMAND [flags]",
    ...topics,
    ...section(screen, "Flags", [...flagRows(commonFlags), ["-v, --version", "Print the version."]]),
    ...examples(screen, ["ccx init", 'ccx observe "Never edit the legacy folder."', "ccx brief", "ccx rule --help"]),
  ];
}

export function groupHelp(name: string, { about, commands }: Group, screen: Screen): string[] {
  const entries = Object.entries(commands);
  const rows = entries.map(([verb, it]) => [[verb, ...(it.args ?? [])].join(" "), it.about.split("\n", 1)[0] ?? ""]);
  return [
    ...screen.wrap(about),
    "",
    `Usage: ccx ${name} COMMAND [flags]`,
    ...section(screen, "Commands", rows),
    ...section(screen, "Flags", flagRows(commonFlags)),
    ...examples(
      screen,
      entries.map(([, command]) => command.examples[0]),
    ),
    "",
    `"ccx ${name} COMMAND --help" lists a command's own flags.`,
  ];
}

export function commandHelp(path: string[], command: Command, screen: Screen): string[] {
  return [
    ...screen.wrap(command.about),
    "",
    `Usage: ${usageOf(path, command)} [flags]`,
    ...section(screen, "Flags", flagRows({ ...command.flags, ...commonFlags })),
    ...examples(screen, command.examples),
  ];
}

function flagRows(flags: Flags): string[][] {
  return Object.entries(flags).map(([name, flag]) => [spellFlag(name, flag), explainFlag(flag)]);
}

function section(screen: Screen, title: string, rows: string[][], firstWidth?: number): string[] {
  return ["", screen.paint("bold", `${title}:`), ...screen.table(rows, { indent: 2, firstWidth })];
}

// Never wrapped, so that they can be copied.
function examples(screen: Screen, lines: string[]): string[] {
  return ["", screen.paint("bold", "Examples:"), ...lines.map((line) => `  ${line}`)];
}
