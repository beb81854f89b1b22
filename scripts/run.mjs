// The root's npm scripts. Each works from a bare clone: it fetches the pinned pnpm and builds first.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const env = {
  ...process.env,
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
  const shell = process.platform === "win32" && command !== process.execPath;
  const result = spawnSync(command, args, { cwd: root, env, stdio: "inherit", shell, ...options });
  if (result.status === 0) return;
  for (const output of [result.stdout, result.stderr, result.error?.message]) process.stderr.write(output ?? "");
  process.exit(result.status ?? 1);
}

function install() {
  const installed = join(root, "node_modules", ".pnpm", "lock.yaml");
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(join(root, "pnpm-lock.yaml")))) return;
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  run("npx", ["--yes", packageManager, "install", "--frozen-lockfile", "--ignore-scripts"], { stdio: ["ignore", 2, 2] });
}

/** Silent unless it fails, since stdout belongs to the command that follows. */
const build = () => run("turbo", ["run", "build", "--output-logs=errors-only"], { stdio: "pipe" });

const [task = "", ...args] = process.argv.slice(2);

/** @type {Record<string, () => void>} */
const tasks = {
  build,
  lint: () => run("biome", ["check", "--error-on-warnings", ...args]),
  typecheck: () => run("tsc", ["-p", "."]),
  test() {
    build();
    run("vitest", ["run", ...args]);
  },
  start() {
    build();
    run(process.execPath, [join(root, "apps/cli/dist/ccx.cjs"), ...args], { cwd: process.env.INIT_CWD ?? root });
  },
};

const chosen = tasks[task];
if (!chosen) throw new Error(`Unknown task "${task}". Use one of: ${Object.keys(tasks).join(", ")}.`);
install();
chosen();
