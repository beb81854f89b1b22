import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { renderTools } from "./render-tools.js";

const FILE = fileURLToPath(new URL("../../docs/tools.md", import.meta.url));
const MARK = "<!-- The rest is generated from the operations table: npm run docs -->";

it("docs/tools.md is current", async () => {
  const [written] = readFileSync(FILE, "utf8").split(MARK);
  await expect(`${written}${MARK}\n\n${renderTools()}`).toMatchFileSnapshot(FILE);
});
