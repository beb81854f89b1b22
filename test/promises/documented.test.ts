import { describeOperations, parseToolSet, toolSets } from "@cc/core/operations";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { allCommands } from "../cli/all-commands.js";
import { documented } from "./documented.js";

const including = (names: string[]) => expect.arrayContaining(names);

it.each(Object.entries(documented.exports))("still exports from %s", async (path, names) => {
  const [folder, subpath = "."] = path.split("/");
  const source = new URL(`../../packages/${folder}/src/${subpath}/index.ts`, import.meta.url);
  expect(Object.keys(await import(source.href))).toEqual(including(names));
  expect(Object.keys(manifest.exports)).toContain(`./${path}`.replace("/core", ""));
});

it.each(Object.entries(documented.commands))("still has ccx %s, with its flags", (name, flags) => {
  const found = allCommands.find(({ path }) => path.join(" ") === name);
  expect(found).toBeDefined();
  expect(Object.keys(found?.command.flags ?? {})).toEqual(including(flags));
});

it.each(Object.entries(documented.toolSets))("still offers the tool set %s", (name, tools) => {
  expect(toolSets[parseToolSet(name)]).toEqual(including(tools));
});

it.each(Object.entries(documented.tools))("still takes the calls of %s, and gives its fields", (name, tool) => {
  const [{ inputSchema, outputSchema } = {}] = describeOperations([name]);
  expect(Object.keys(inputSchema?.properties ?? {})).toEqual(including([...tool.needs, ...tool.takes]));
  expect(tool.needs).toEqual(including((inputSchema?.required ?? []) as string[]));
  expect(Object.keys(outputSchema?.properties ?? {})).toEqual(including(tool.gives));
});
