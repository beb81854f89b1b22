import { catalog } from "../../apps/cli/src/commands/index.js";
import type { Command } from "../../apps/cli/src/frame/command.js";

export interface Page {
  name: string;
  /** What a group says of itself. */
  about?: string;
  commands: { path: string[]; command: Command }[];
}

export const pages: Page[] = await Promise.all(
  catalog.map(async ({ name, load }) => {
    const { command: loaded } = await load();
    if (!("commands" in loaded)) return { name, commands: [{ path: [name], command: loaded }] };
    const commands = Object.entries(loaded.commands).map(([verb, command]) => ({ path: [name, verb], command }));
    return { name, about: loaded.about, commands };
  }),
);

export const allCommands = pages.flatMap(({ commands }) => commands);
