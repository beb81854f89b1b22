// The whole build, which is also the package's `prepare`.
//
// To prepare a git dependency, npm runs `npm install` in a temporary clone. Under `npm install --global` that inner
// install is global too: it swaps the folder that the outer one is filling for a link to the clone. npm then deletes
// the clone, and with it the dependencies that it has unpacked. The two `if (isLinked)` steps undo that.
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.mjs";

const { name, dependencies } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));
const { _PACOTE_NO_PREPARE_: isGitInstall, npm_config_global_prefix: prefix = "" } = process.env;
const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
const isLinked = isGitInstall && prefix && existsSync(folder) && realpathSync(folder) === realpathSync(root);
const wholly = { recursive: true, force: true, maxRetries: 5 };

if (isLinked) {
  unlinkSync(folder);
  mkdirSync(folder);
  rmSync(`${root}node_modules`, wholly);
}

await import("./install.mjs");
run("turbo run build --output-logs=errors-only");
await import("./assemble.mjs");

if (isLinked) {
  // The dependencies are installed beside the folder, since the outer install may still write to it.
  mkdirSync(`${folder}.fresh`, { recursive: true });
  writeFileSync(`${folder}.fresh/package.json`, JSON.stringify({ dependencies }));
  run("npm install --ignore-scripts --no-package-lock --no-audit --prefer-offline", `${folder}.fresh`);
  renameSync(folder, `${folder}.stale`);
  renameSync(`${folder}.fresh`, folder);
  rmSync(`${folder}.stale`, wholly);
}
