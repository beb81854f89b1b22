import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { expect, it } from "vitest";

const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const installed = existsSync(fromRoot(".cache/transformers/node_modules/@huggingface/transformers"));

const PROGRAM = `
import { openContext } from "@cc/core";
const cc = await openContext({ embeddings: { model: "Xenova/all-MiniLM-L6-v2" } });
const chat = cc.session("chat");
for (const text of ["The invoice is overdue", "The zeppelin drifted over the harbour", "Rename this variable"]) {
  await chat.observe({ role: "user", text });
}
console.log(JSON.stringify([await chat.recall("airship", { limit: 1 }), await chat.recall("photosynthesis")]));
await cc.close();
`;

it("finds a turn by meaning with a real local model", { timeout: 600_000 }, async ({ skip }) => {
  skip(!installed && !process.env.CI, "Run .ci/install-transformers first.");
  // Beside the library, where a user's own program would be.
  const outfile = fromRoot(".cache/transformers/program.mjs");
  await build({
    stdin: { contents: PROGRAM, resolveDir: fromRoot(".") },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    tsconfig: fromRoot("tsconfig.json"),
    external: ["@photostructure/sqlite", "pg", "yaml", "ofetch"],
  });
  const { stdout } = await promisify(execFile)(process.execPath, [outfile], { cwd: fromRoot(".cache/transformers") });
  expect(JSON.parse(stdout)).toMatchObject([[{ turn: 1 }], []]);
});
