// To update after a deliberate change: npx vitest run test/promises -u
import { beforeAll, expect, it } from "vitest";
import { ENTRIES, printSurfaces } from "./print-surface.js";

let surfaces: Map<string, string>;
beforeAll(() => {
  surfaces = printSurfaces();
});

it("keeps the paths that a user may import", () => {
  expect(ENTRIES.map(({ name }) => name)).toEqual([
    "@cc/context-store",
    "@cc/core",
    "@cc/core/operations",
    "@cc/intent",
    "@cc/mcp",
    "@cc/mcp/http",
    "@cc/project-context",
    "@cc/tfidf",
  ]);
});

it.each(ENTRIES.map(({ name }) => name))("keeps the exports of %s", async (name) => {
  const file = name.replace("@cc/", "").replace("/", "-");
  await expect(surfaces.get(name)).toMatchFileSnapshot(`__snapshots__/types/${file}.txt`);
});
