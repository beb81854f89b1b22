import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll } from "vitest";
import { fromRepository } from "./workspace.js";

/** A script of this folder as one file that bare Node starts quickly. Call it at the top of a test file. */
export async function bundle(script: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "cc-bundle-"));
  chmodSync(folder, 0o755);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const outfile = join(folder, "main.mjs");
  await build({
    entryPoints: [fromRepository(`test/plan/${script}`)],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    tsconfig: fromRepository("tsconfig.json"),
    // The yaml package is CommonJS, and requires Node's own modules.
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  });
  return outfile;
}
