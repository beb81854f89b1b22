// The root's npm scripts. Each works from a bare clone: it fetches the pinned pnpm and builds first.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { refill, unlinkClone } from "./global-git-install.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const ccx = join(root, "apps/cli/dist/ccx.cjs");

// `npm install --global` hands its mode down to `prepare`, where it would make every install a global one.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(?:path|npm_config_(?:global|prefix|location|dry_run))$/i.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  PATH: join(root, "node_modules", ".bin") + delimiter + process.env.PATH,
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
};

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
function run(command, args, options) {
  const shell = process.platform === "win32";
  const result = spawnSync(command, args, { cwd: root, env, stdio: "inherit", shell, ...options });
  if (result.status === 0) return;
  for (const output of [result.stdout, result.stderr, result.error?.message]) process.stderr.write(output ?? "");
  process.exit(result.status ?? 1);
}

/**
 * Silent unless it fails, since stdout belongs to the command that follows.
 * @type {typeof run}
 */
const runQuietly = (command, args, options) => run(command, args, { stdio: "pipe", maxBuffer: 2 ** 28, ...options });

/**
 * @param {string} folder
 * @returns {{ name: string, version: string, packageManager: string, dependencies: Record<string, string> }}
 */
const readManifest = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

const { name, packageManager, dependencies } = readManifest(".");

function install() {
  const installed = join(root, "node_modules", ".pnpm", "lock.yaml");
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(join(root, "pnpm-lock.yaml")))) return;
  console.error(`Installing dependencies with ${packageManager}…`);
  const flags = ["--frozen-lockfile", "--ignore-scripts", "--prod=false", "--config.confirm-modules-purge=false"];
  runQuietly("npx", ["--yes", packageManager, "install", ...flags]);
}

function build() {
  runQuietly("turbo", ["run", "build", "--output-logs=errors-only"]);
  runQuietly("tsx", ["scripts/assemble-package.ts"]);
}

/**
 * Whether anything at or under `path` changed after `time`. A folder's own time shows a deletion.
 * @param {string} path
 * @param {number} time
 * @returns {boolean}
 */
function changedSince(path, time) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return false;
  if (stats.mtimeMs > time) return true;
  return stats.isDirectory() && readdirSync(path).some((name) => changedSince(join(path, name), time));
}

/** ccx bundles straight from the sources, so it needs neither turbo nor the libraries' builds. */
function buildCcxIfStale() {
  const builtAt = statSync(ccx, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = ["packages", "apps"].flatMap((group) =>
    readdirSync(join(root, group), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => join(group, name, "src")),
  );
  const inputs = [...sources, "scripts", "apps/cli/package.json", "pnpm-lock.yaml"];
  if (!inputs.some((input) => changedSince(join(root, input), builtAt))) return;
  runQuietly("tsx", ["../../scripts/build-bin.ts", "ccx"], { cwd: join(root, "apps/cli") });
}

const [task = "", ...args] = process.argv.slice(2);
const globalFolder = task === "prepare" ? unlinkClone(root, name, process.env) : undefined;

/** @type {Record<string, () => void>} */
const tasks = {
  build,
  lint: () => run("biome", ["check", "--error-on-warnings", ...args]),
  typecheck() {
    for (const project of [".", "apps/server/src/board/client"]) run("tsc", ["-p", project]);
  },
  test() {
    build();
    run("vitest", ["run", ...args]);
  },
  bench() {
    build();
    run("tsx", ["bench/run.ts", ...args]);
  },
  prepare() {
    build();
    const flags = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--prefer-offline"];
    if (globalFolder) refill(globalFolder, dependencies, (cwd) => runQuietly("npm", ["install", ...flags], { cwd }));
  },
  docs: () => run("vitest", ["run", "test/docs/cli", "test/docs/tools", "--update"]),
  changeset: () => run("changeset", args),
  bump() {
    run("changeset", ["version"]);
    // Changesets leaves the root alone, since it is no member of the workspace.
    run("npm", ["pkg", "set", `version=${readManifest("packages/core").version}`]);
  },
  start() {
    buildCcxIfStale();
    // npm moves to the root before it runs a script, and paths are typed relative to where the user was.
    const { npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
    if (script === "start" && typedIn) process.chdir(typedIn);
    // In this process, so that a signal reaches ccx and leaves no server behind.
    process.argv = [process.execPath, ccx, ...args];
    createRequire(import.meta.url)(ccx);
  },
};

const chosen = tasks[task];
if (!chosen) throw new Error(`Unknown task "${task}". Use one of: ${Object.keys(tasks).join(", ")}.`);
install();
chosen();
