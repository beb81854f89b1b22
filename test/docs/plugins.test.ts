import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { pluginFiles } from "../../packages/hosts/src/setup/plugins.js";

it.each(Object.entries(pluginFiles(manifest)))("%s is current", async (path, content) => {
  await expect(content).toMatchFileSnapshot(`../../${path}`);
});
