import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

// `npm install --global` hands its mode down to `prepare`, where it would make every install a global one.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(?:path|npm_config_(?:global|prefix|location|dry_run))$/i.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  PATH: join(root, "node_modules", ".bin") + delimiter + process.env.PATH,
  TURBO_TELEMETRY_DISABLED: "1",
};

/** Runs a command line, silently unless it fails: stdout belongs to `ccx` or to `npm pack`. */
export function run(/** @type {string} */ command, cwd = root) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, maxBuffer: 2 ** 28 });
  if (status === 0) return;
  process.stderr.write(`${stdout}${stderr}`);
  process.exit(status ?? 1);
}
