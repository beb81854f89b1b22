// Builds ccx if a source has changed, and runs it in this process, so that a signal reaches it.
import "./install.mjs";
import { readdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root, run } from "./run.mjs";

const ccx = join(root, "apps/cli/dist/ccx.cjs");
const timeOf = (/** @type {string} */ path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name, "src")))
  .filter(timeOf)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, String(file))));
const changedAt = Math.max(...[...sources, `${root}pnpm-lock.yaml`, `${root}tsup.config.ts`].map(timeOf));
if (changedAt > timeOf(join(ccx, "../main.js"))) run("tsup", join(root, "apps/cli"));

// npm moves to the root before it runs a script, and paths are typed relative to where the user was.
const { npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
if (script === "start" && typedIn) process.chdir(typedIn);
process.argv[1] = ccx;
createRequire(import.meta.url)(ccx);
