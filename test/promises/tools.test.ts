// To update after a deliberate change: npx vitest run test/promises -u
import { describeOperations, toolSets } from "@cc/core/operations";
import { expect, it } from "vitest";
import { stringify } from "yaml";

/** Descriptions may be reworded. A field that is named `description` holds a schema, so it stays. */
const withoutProse = (key: unknown, value: unknown) =>
  key === "description" && typeof value === "string" ? undefined : value;

const print = (value: unknown) =>
  stringify(value, withoutProse, { sortMapEntries: true, aliasDuplicateObjects: false, lineWidth: 0 });

it("keeps every tool's name, schemas and annotations", async () => {
  const tools = Object.fromEntries(describeOperations().map(({ name, ...tool }) => [name, tool]));
  await expect(print(tools)).toMatchFileSnapshot("__snapshots__/tools.yaml");
});

it("keeps the tools of each set", async () => {
  const sets = Object.fromEntries(Object.entries(toolSets).map(([set, names]) => [set, names.toSorted()]));
  await expect(print(sets)).toMatchFileSnapshot("__snapshots__/tool-sets.yaml");
});
