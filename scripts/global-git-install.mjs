// To prepare a git dependency, npm runs `npm install` in a temporary clone. Under `npm install --global` that inner
// install is global too: it swaps the folder that the outer one is filling for a link to the clone. npm then deletes
// the clone, and with it the dependencies that it has unpacked. These two steps undo that.
import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Puts an empty folder in place of that link, and returns it. In any other kind of install, does nothing.
 * @param {string} clone
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env
 */
export function unlinkClone(clone, name, { _PACOTE_NO_PREPARE_: isGitInstall, npm_config_global_prefix: prefix }) {
  if (!isGitInstall || !prefix) return undefined;
  const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(clone)) return undefined;
  unlinkSync(folder);
  mkdirSync(folder);
  // What the outer install has unpacked through the link so far.
  rmSync(join(clone, "node_modules"), { recursive: true, force: true, maxRetries: 5 });
  return folder;
}

/**
 * Gives the folder its dependencies. They are installed beside it, since the outer install may still write to it.
 * @param {string} folder
 * @param {Record<string, string>} dependencies
 * @param {(cwd: string) => void} npmInstall
 */
export function refill(folder, dependencies, npmInstall) {
  const [fresh, stale] = [`${folder}.fresh`, `${folder}.stale`];
  mkdirSync(fresh, { recursive: true });
  writeFileSync(join(fresh, "package.json"), JSON.stringify({ dependencies }));
  npmInstall(fresh);
  renameSync(folder, stale);
  renameSync(fresh, folder);
  rmSync(stale, { recursive: true, force: true, maxRetries: 5 });
}
