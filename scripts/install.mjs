// Lets every npm script work from a bare clone: it fetches the pinned pnpm, and installs if the lockfile has changed.
import { existsSync, readFileSync } from "node:fs";
import { root, run } from "./run.mjs";

const installed = `${root}node_modules/.pnpm/lock.yaml`;
if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(`${root}pnpm-lock.yaml`))) {
  const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));
  console.error(`Installing dependencies with ${packageManager}…`);
  const flags = "--frozen-lockfile --ignore-scripts --prod=false --config.confirm-modules-purge=false";
  run(`npx --yes ${packageManager} install ${flags}`);
}
