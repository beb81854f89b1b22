import { readFileSync } from "node:fs";
import type { Options } from "tsup";

/** Builds the package in the working folder, with one entry per path in its `exports`. */
export function library(overrides: Options = {}): Options {
  const manifest: { exports: Record<string, unknown> } = JSON.parse(readFileSync("package.json", "utf8"));
  return {
    entry: Object.keys(manifest.exports).map((path) => `src/${path}/index.ts`.replace("/./", "/")),
    format: "esm",
    target: "node20",
    // The base config has no `paths`, so sibling packages stay imports instead of being bundled.
    tsconfig: "../../tsconfig.base.json",
    dts: true,
    clean: true,
    silent: true,
    ...overrides,
  };
}
